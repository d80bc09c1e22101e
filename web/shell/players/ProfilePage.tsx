import "./players.css";
import { api } from "../api";
import { useAnswer } from "../asking";
import { Tables } from "../lobby/Lobby";
import { Notice } from "../Notice";
import { t } from "../phrases";
import { Link, useTitle } from "../router";
import { useVisit } from "../visit";
import { dayOf, playerName } from "../words";
import type { Profile } from "./api";
import { CareerCard } from "./CareerCard";
import { PastGames } from "./PastGames";

export function ProfilePage({ id }: { id: string }) {
  const { me } = useVisit();
  const { answer, failure } = useAnswer(() => api<Profile>("GET", `/players/${id}`), id);
  useTitle(answer && playerName(answer.player.name));
  if (!answer) return failure ? <Notice title={t("No profile")}>{failure}</Notice> : null;

  const { player, bot, since, careers, playing } = answer;
  const day = { day: dayOf(since) };
  const person = player.account ? t("A member since {day}", day) : t("A guest since {day}", day);
  return (
    <main class="sheet profile">
      <div class="card-head">
        <div>
          <h1>
            <bdi>{playerName(player.name)}</bdi>
          </h1>
          <p class="hint">{bot ? t("A bot, here since {day}", day) : person}</p>
        </div>
        {player.account && player.id !== me?.id && (
          <Link href={`/?challenge=${encodeURIComponent(player.name)}`} class="button primary">
            {t("Challenge")}
          </Link>
        )}
      </div>
      {careers.map((career) => (
        <CareerCard key={career.game} career={career} />
      ))}
      {playing.length > 0 && (
        <section class="card">
          <Tables title={t("Playing now")} games={playing} />
        </section>
      )}
      <PastGames player={player.id} />
    </main>
  );
}
