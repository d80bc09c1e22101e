import { useState } from "preact/hooks";
import { locale } from "../../i18n/language";
import { Chart } from "./Chart";
import { figuresOf, type Insights } from "./figures";
import { t } from "./locales";

/** An imported game's time is the start of its day in UTC. */
const dayOf = new Intl.DateTimeFormat(locale, { dateStyle: "short", timeZone: "UTC" }).format;

/** One figure over successive groups of games. */
export function Trend({ insights }: { insights: Insights }) {
  const figures = figuresOf(insights);
  const [chosen, choose] = useState("");
  const figure = figures.find(({ name }) => name === chosen) ?? figures[0];
  if (!figure) return null;
  const points = insights.trend.map(({ from, to, games, values }) => ({
    label: [...new Set([dayOf(from), dayOf(to)])].join(" – "),
    tick: dayOf(to),
    games,
    estimate: values[figure.name],
  }));
  return (
    <section class="card">
      <div class="card-head">
        <h2>{t("Over time")}</h2>
        <div class="field">
          <select
            aria-label={t("Figure")}
            value={figure.name}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {figures.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </div>
      </div>
      <Chart
        title={figure.title}
        heading={t("Period")}
        shape="line"
        share={figure.share}
        points={points}
      />
      <p class="hint">
        {t("Each point stands for about {count} games, and the band is its 95% interval.", {
          count: points[0]?.games ?? 0,
        })}
      </p>
    </section>
  );
}
