import { Chart } from "./Chart";
import type { Insights } from "./figures";
import { t } from "./locales";

/** A chart for each number of players. */
export function Places({ insights: { places } }: { insights: Insights }) {
  const sizes = [...new Set(places.map(({ seats }) => seats))].reverse();
  return sizes.map((count) => {
    const title = sizes.length > 1 ? t("Places among {count}", { count }) : t("Places");
    const points = places
      .filter(({ seats }) => seats === count)
      .map((share) => ({
        label: `${share.place}`,
        tick: `${share.place}`,
        games: share.games,
        estimate: share,
      }));
    return (
      <section key={count} class="card">
        <h2>{title}</h2>
        <Chart title={title} heading={t("Place")} shape="bars" share points={points} />
        {count === 2 && <p class="hint">{t("A draw counts as a shared first place.")}</p>}
      </section>
    );
  });
}
