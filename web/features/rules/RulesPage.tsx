import "./rules.css";
import type { Rules } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import type { Cover } from "../../app/cover";
import { Loading } from "../../app/lazy";
import { Link, useTitle } from "../../app/router";
import { useSession } from "../../app/session";
import { covers } from "../../games/registry";
import { NotFoundPage } from "../../ui/MessagePage";
import { BotGame } from "../home/BotGame";
import { t } from "./locales";

/** `path` begins with a game's name, or is empty for the first game. */
export function RulesPage({ path }: { path: string }) {
  const { games } = useSession();
  const [name, ...rest] = path.split("/");
  const rules = name ? games.find((game) => game.name === name) : games[0];
  const cover = rules && covers[rules.name];
  useTitle(rules ? `${rules.title}: ${t("Rules")}` : null);
  if (!rules || !cover) return <NotFoundPage title={t("No such game")} />;
  return (
    <main class="sheet rules">
      <nav class="game-tabs" aria-label={t("Game")}>
        {games.map((game) => (
          <Link key={game.name} href={`/rules/${game.name}`} current={game === rules}>
            {game.title}
          </Link>
        ))}
      </nav>
      <div class="card-head">
        <div>
          <h1>{rules.title}</h1>
          <p class="rules-lead">{cover.blurb()}</p>
        </div>
        <BotGame rules={rules} />
      </div>
      <Loaded key={rules.name} {...{ rules, cover }} rest={rest.join("/")} />
    </main>
  );
}

function Loaded({ rules, cover, rest }: { rules: Rules; cover: Cover; rest: string }) {
  const { data: code, failure } = useFetch(cover.guide, null);
  if (failure) return <p class="failure">{t("Reload the page to try again.")}</p>;
  return code ? <code.Guide {...{ rules, rest }} /> : <Loading />;
}
