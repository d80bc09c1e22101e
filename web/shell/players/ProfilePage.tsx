import "./players.css";
import { api } from "../api";
import { useAnswer } from "../asking";
import { Tables } from "../lobby/Lobby";
import { dayOf } from "../lobby/terms";
import { Notice } from "../Notice";
import { Link, useTitle } from "../router";
import { useVisit } from "../visit";
import type { Profile } from "./api";
import { CareerCard } from "./CareerCard";
import { PastGames } from "./PastGames";

export function ProfilePage({ id }: { id: string }) {
  const { me } = useVisit();
  const { answer, failure } = useAnswer(() => api<Profile>("GET", `/players/${id}`), id);
  useTitle(answer?.player.name ?? null);
  if (!answer) return failure ? <Notice title="No profile">{failure}</Notice> : null;

  const { player, bot, since, careers, playing } = answer;
  const sort = bot ? "A bot, here" : player.account ? "A member" : "A guest";
  return (
    <main class="sheet profile">
      <div class="card-head">
        <div>
          <h1>
            <bdi>{player.name}</bdi>
          </h1>
          <p class="hint">
            {sort} since {dayOf(since)}
          </p>
        </div>
        {player.account && player.id !== me?.id && (
          <Link href={`/?challenge=${encodeURIComponent(player.name)}`} class="button primary">
            Challenge
          </Link>
        )}
      </div>
      {careers.map((career) => (
        <CareerCard key={career.game} career={career} />
      ))}
      {playing.length > 0 && (
        <section class="card">
          <Tables title="Playing now" games={playing} />
        </section>
      )}
      <PastGames player={player.id} />
    </main>
  );
}
