import type { Schemas } from "../../api/types";
import { Link } from "../../app/router";
import { useRules } from "../../app/session";
import { formatNumber, formatStatistic } from "../../i18n/format";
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
            <dd>{formatStatistic(statistic.value, statistic.share)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
