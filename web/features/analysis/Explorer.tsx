import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import type { GameModule } from "../../app/game";
import { Link } from "../../app/router";
import { useSession } from "../../app/session";
import { formatDate, formatNumber, playerName } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { shortLabel } from "./ActionLabel";
import { t } from "./locales";
import type { Position } from "./useAnalysis";

type Source = "all" | "club" | "mine";

/** What was played here in the club's listed games and the viewer's own. */
export function Explorer({
  game,
  position,
  act,
}: {
  game: GameModule;
  position: Position;
  act(action: string): void;
}) {
  const { me } = useSession();
  const [games, setGames] = useState<Source>("all");
  const key = JSON.stringify([position, games]);
  const { data, failure } = useFetch(
    async () => ({ key, ...(await api("POST", "/openings", { body: { ...position, games } })) }),
    key,
  );
  const found = data?.key === key ? data : null;
  return (
    <section
      class="study-card analysis-explorer"
      aria-label={t("Openings")}
      aria-busy={!found && !failure}
    >
      <div class="card-head">
        <h2>{t("Openings")}</h2>
        {me && (
          <div class="field">
            <select
              aria-label={t("Whose games")}
              value={games}
              onChange={(event) => setGames(event.currentTarget.value as Source)}
            >
              <option value="all">{t("The club's and mine")}</option>
              <option value="club">{t("The club's")}</option>
              <option value="mine">{t("Mine")}</option>
            </select>
          </div>
        )}
      </div>
      <Failure>{failure}</Failure>
      {found?.moves.length === 0 && (
        <p class="hint">{t("No game had this position in its first ten moves.")}</p>
      )}
      {found && found.moves.length > 0 && (
        <>
          <table class="figures">
            <thead>
              <tr>
                <th scope="col" class="name">
                  {t("Move")}
                </th>
                <th scope="col">{t("Games")}</th>
                <th scope="col">{t("Won, drawn, lost")}</th>
              </tr>
            </thead>
            <tbody>
              {found.moves.map(({ action, label, games: count, wins, draws, losses }) => (
                <tr key={action}>
                  <th scope="row" class="name">
                    <button
                      type="button"
                      class="button"
                      translate={false}
                      onClick={() => act(action)}
                    >
                      {shortLabel(game, label, true)}
                    </button>
                  </th>
                  <td>{formatNumber(count)}</td>
                  <td>{[wins, draws, losses].map((part) => formatNumber(part)).join(" / ")}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <ul class="plain-list">
            {found.games.map(({ id, players, end_time }) => (
              <li key={id}>
                <Link href={`/t/${id}`}>
                  <bdi>{players.map((name) => playerName(name ?? "?")).join(" – ")}</bdi>
                </Link>
                <span class="hint">{formatDate(end_time)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
