import "./game-cards.css";
import type { Rules } from "../../api/types";
import { Link } from "../../app/router";
import { useSession } from "../../app/session";
import { covers } from "../../games/registry";
import { BotGame } from "./BotGame";
import { t } from "./locales";

/** A card for each game, with links to a bot game and to its rules. */
export function GameCards() {
  return (
    <div class="game-cards">
      {useSession().games.map((rules) => (
        <GameCard key={rules.name} rules={rules} />
      ))}
    </div>
  );
}

function GameCard({ rules }: { rules: Rules }) {
  const cover = covers[rules.name];
  if (!cover) return null;
  return (
    <section class="game-card" aria-label={rules.title}>
      <div class="game-card-picture">
        <cover.Picture />
      </div>
      <h2>{rules.title}</h2>
      <p class="hint">{cover.blurb()}</p>
      <div class="game-card-links">
        <BotGame rules={rules} />
        <Link href={`/rules/${rules.name}`} class="button">
          {t("Rules")}
        </Link>
      </div>
    </section>
  );
}
