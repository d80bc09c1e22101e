import type { GameOption, OptionValue, Rules } from "../../api/types";
import { t } from "./locales";

type Values = Record<string, OptionValue>;

/** The default of each option at a table with this number of seats and this preset. */
export function defaultOptions(
  rules: Rules,
  seats: number,
  preset: OptionValue | undefined,
): Values {
  const values = Object.fromEntries(rules.options.map((option) => [option.name, option.default]));
  const inForce = preset ?? values.preset;
  for (const implied of rules.implied) {
    if ((implied.seats ?? seats) === seats && (implied.preset ?? inForce) === inForce)
      Object.assign(values, implied.options);
  }
  return values;
}

/** The options in which a table differs from the usual game of its size and preset. */
export function changedOptionLabels(rules: Rules, seats: number, chosen: Values): string[] {
  const usual = defaultOptions(rules, seats, chosen.preset);
  return rules.options
    .filter(({ name }) => (chosen[name] ?? usual[name]) !== usual[name])
    .map((option) => describe(option, chosen[option.name]));
}

export function labelOf({ labels }: GameOption, value: OptionValue | undefined): string {
  return labels[`${value}`] ?? `${value}`;
}

function describe(option: GameOption, value: OptionValue | undefined): string {
  const { title } = option;
  return value === true
    ? title
    : `${title}: ${value === false ? t("off") : labelOf(option, value)}`;
}
