import type { Schemas } from "../../api/types";
import { Link } from "../../app/router";
import { useRules } from "../../app/session";
import { formatNumber } from "../../i18n/format";
import { translateTerm } from "../../i18n/rules";
import { t } from "./locales";
import { RatingGraph } from "./RatingGraph";

/** A player's rating and statistics at one game. */
export function StatsCard({ career }: { career: Schemas["Career"] }) {
  const { game, games, wins, draws, losses, points, rated, statistics } = career;
  const { title, first_rating } = useRules(game) ?? {};
  const before = rated?.graph.length === rated?.games ? first_rating : undefined;
  return (
    <section class="card stats" aria-label={title}>
      <div class="card-head">
        <div>
          <h2>{title}</h2>
          <p class="hint">
            {t("{count, plural, one {{count} game} other {{count} games}}", { count: games })}
            {": "}
            {t("{wins} won, {draws} drawn, {losses} lost", { wins, draws, losses })} ·{" "}
            {t("{points} pts", { points: formatNumber(points) })}
          </p>
        </div>
        {rated ? (
          <div class="stats-rating">
            <p>
              <strong>{rated.rating}</strong> ± {rated.uncertainty}
            </p>
            <p class="hint">
              {rated.rank !== null && (
                <>
                  <Link href={`/leaderboards/${game}`}>
                    {t("Rank {rank}", { rank: rated.rank })}
                  </Link>
                  {" · "}
                </>
              )}
              {t("{count, plural, one {{count} rated game} other {{count} rated games}}", {
                count: rated.games,
              })}
            </p>
          </div>
        ) : (
          <p class="hint">{t("No rated games")}</p>
        )}
      </div>
      {rated && <RatingGraph points={rated.graph} before={before} />}
      <dl class="stats-figures">
        {statistics.map((statistic) => (
          <div key={statistic.name}>
            <dt class="hint">{translateTerm(game, statistic.title)}</dt>
            <dd>{statisticText(statistic)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Rounds to about three digits. */
function statisticText({ value, share }: { value: number; share: boolean }): string {
  if (share) return `${formatNumber(value * 100)}%`;
  if (Math.abs(value) >= 100) return formatNumber(value, 0);
  return formatNumber(value, Math.abs(value) >= 10 ? 1 : 2);
}
