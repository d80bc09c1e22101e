import "./players.css";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { Link, useTitle } from "../../app/router";
import { useSession } from "../../app/session";
import { formatDate, playerName } from "../../i18n/format";
import { MessagePage } from "../../ui/MessagePage";
import { Tables } from "../lobby/Lobby";
import { t } from "./locales";
import { PastGames } from "./PastGames";
import { StatsCard } from "./StatsCard";

export function ProfilePage({ id }: { id: string }) {
  const { me } = useSession();
  const { data, failure } = useFetch(
    () => api("GET", "/players/{player}", { path: { player: id } }),
    id,
  );
  useTitle(data && playerName(data.player.name));
  if (!data) return failure ? <MessagePage title={t("No profile")}>{failure}</MessagePage> : null;

  const { player, bot, since, careers, playing } = data;
  const day = { day: formatDate(since) };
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
        {player.id === me?.id && (
          <Link href="/study/insights" class="button primary">
            {t("Your insights")}
          </Link>
        )}
        {player.account && player.id !== me?.id && (
          <Link href={`/?challenge=${encodeURIComponent(player.name)}`} class="button primary">
            {t("Challenge")}
          </Link>
        )}
      </div>
      {careers.map((career) => (
        <StatsCard key={career.game} career={career} />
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
