import type { Schemas } from "../../api/types";
import { formatStatistic } from "../../i18n/format";
import { translateTerm } from "../../i18n/rules";
import { t } from "./locales";

export type Insights = Schemas["Insights"];
export type Estimate = Schemas["Estimate"];

/** The game's statistics in the reader's language, and then the accuracy. */
export function figuresOf({ game, statistics, accuracy }: Insights): Schemas["Insight"][] {
  const translated = statistics.map((one) => ({ ...one, title: translateTerm(game, one.title) }));
  const rest = {
    name: "accuracy",
    title: t("Accuracy"),
    share: false,
    club: null,
    reference: null,
  };
  return accuracy ? [...translated, { ...accuracy, ...rest }] : translated;
}

export function intervalText({ low, high }: Estimate, share: boolean): string {
  return low === null || high === null
    ? ""
    : t("{low} to {high}", {
        low: formatStatistic(low, share),
        high: formatStatistic(high, share),
      });
}
