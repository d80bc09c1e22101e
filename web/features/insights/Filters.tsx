import { useState } from "preact/hooks";
import type { Rules, Schemas } from "../../api/types";
import { joinWithCommas } from "../../i18n/format";
import type { QueryChanges } from "../../ui/useQuery";
import { labelOf } from "../lobby/options";
import { t } from "./locales";

const DAY_MS = 24 * 60 * 60 * 1000;
const PERIODS = [7, 30, 90, 365];

export function filterIn(query: URLSearchParams) {
  const given = (name: string) => query.get(name) ?? undefined;
  return { from: given("from"), to: given("to"), source: given("source"), rules: given("rules") };
}

export type Filter = ReturnType<typeof filterIn> & { game: string };

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

function variantLabel(rules: Rules, { seats, options }: Schemas["Variant"]): string {
  const changed = rules.options.flatMap((option) => {
    const value = options[option.name];
    if (value === undefined) return [];
    return value === true
      ? option.title
      : `${option.title}: ${value === false ? t("off") : labelOf(option, value)}`;
  });
  const players =
    rules.min_seats < rules.max_seats &&
    t("{count, plural, one {{count} player} other {{count} players}}", { count: seats });
  return joinWithCommas([players, ...changed]) || t("The usual rules");
}

interface FiltersProps {
  rules: Rules;
  variants: readonly Schemas["Variant"][];
  query: URLSearchParams;
  change(changes: QueryChanges): void;
}

export function Filters({ rules, variants, query, change }: FiltersProps) {
  const { from = "", to = "", source = "", rules: variant = "" } = filterIn(query);
  const [wantsDays, setWantsDays] = useState(false);
  const choosesDays = wantsDays || to !== "" || ![...PERIODS.map(daysAgo), ""].includes(from);
  function choosePeriod(value: string): void {
    setWantsDays(value === "days");
    if (value !== "days") change({ from: value, to: null });
  }
  const day = (name: string, label: string, value: string) => (
    <label class="field">
      {label}
      <input
        type="date"
        value={value}
        onChange={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <search class="insight-filters">
      <label class="field">
        {t("Period")}
        <select
          value={choosesDays ? "days" : from}
          onChange={(event) => choosePeriod(event.currentTarget.value)}
        >
          <option value="">{t("All time")}</option>
          {PERIODS.map((days) => (
            <option key={days} value={daysAgo(days)}>
              {t("The last {count} days", { count: days })}
            </option>
          ))}
          <option value="days">{t("Between two days")}</option>
        </select>
      </label>
      <label class="field">
        {t("Source")}
        <select value={source} onChange={(event) => change({ source: event.currentTarget.value })}>
          <option value="">{t("All games")}</option>
          <option value="played">{t("Played here")}</option>
          <option value="imported">{t("Imported")}</option>
        </select>
      </label>
      {choosesDays && day("from", t("First day"), from)}
      {choosesDays && day("to", t("Last day"), to)}
      {(variants.length > 1 || variant !== "") && (
        <label class="field">
          {t("Rules")}
          <select
            value={variant}
            onChange={(event) => change({ rules: event.currentTarget.value })}
          >
            <option value="">{t("All rules")}</option>
            {variants.map((one) => (
              <option key={one.name} value={one.name}>
                {variantLabel(rules, one)} ({one.games})
              </option>
            ))}
          </select>
        </label>
      )}
    </search>
  );
}
