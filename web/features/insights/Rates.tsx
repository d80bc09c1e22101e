import { formatStatistic } from "../../i18n/format";
import { ScrollingTable } from "../../ui/ScrollingTable";
import { figuresOf, type Insights, intervalText } from "./figures";
import { t } from "./locales";

/** The player's figures, beside the club's and those of strong players. */
export function Rates({ insights }: { insights: Insights }) {
  const figures = figuresOf(insights);
  const others = (
    [
      ["club", t("This club")],
      ["reference", insights.reference],
    ] as const
  ).filter(([key]) => figures.some((figure) => figure[key] !== null));
  return (
    <section class="card insight-rates">
      <h2>
        {t("{count, plural, one {{count} game} other {{count} games}}", { count: insights.games })}
      </h2>
      <ScrollingTable label={t("Your statistics")}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("You")}</th>
            {others.map(([key, title]) => (
              <th key={key} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figures.map((figure) => (
            <tr key={figure.name} data-name={figure.name}>
              <th scope="row" class="name">
                {figure.title}
              </th>
              <td>
                <strong>{formatStatistic(figure.value, figure.share)}</strong>{" "}
                <span class="hint">{intervalText(figure, figure.share)}</span>
              </td>
              {others.map(([key]) => (
                <td key={key}>
                  {figure[key] !== null && formatStatistic(figure[key], figure.share)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
      <p class="hint">
        {t("The small figures are 95% intervals: a difference inside them may be luck.")}
      </p>
    </section>
  );
}
