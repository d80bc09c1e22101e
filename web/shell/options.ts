import type { Option, OptionValue, Rules } from "./api";

/** The options in which a table differs from the usual game. */
export function variantsOf(rules: Rules, chosen: Record<string, OptionValue>): string[] {
  return rules.options
    .filter((option) => (chosen[option.name] ?? option.default) !== option.default)
    .map((option) => describe(option, chosen[option.name]));
}

function describe({ title }: Option, value: OptionValue | undefined): string {
  return value === true ? title : `${title}: ${value === false ? "off" : value}`;
}
