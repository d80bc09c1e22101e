import type { TableState } from "../../api/types";
import { clockLabel, formatRecordDate } from "../lobby/labels";
import { changedOptionLabels } from "../lobby/options";
import type { LiveTable } from "./liveTable";
import { t } from "./locales";

/** Whether the players must stay at the table. */
export function isLive({ clock, slow }: TableState): boolean {
  return clock !== null && !slow;
}

/** A label for each way in which this table differs from the defaults. */
export function labelsOf({ state, rules, info }: LiveTable): string[] {
  const { imported } = state;
  // An imported game gives its order of tiles as a free-text option, which is not a variant.
  const options = rules.options.filter(
    (option) => !imported || typeof option.default !== "string" || option.choices.length > 0,
  );
  return [
    imported && t("Imported"),
    // PGN has question marks for what is not known.
    imported?.tags.Date && !imported.tags.Date.startsWith("?")
      ? formatRecordDate(imported.tags.Date)
      : null,
    state.clock && clockLabel(state.clock),
    state.rated && t("Rated"),
    ...changedOptionLabels({ ...rules, options }, state.seats.length, state.options),
    state.known_deal && !imported && t("Known deal, unrated"),
    info.continuedAfter !== null && t("Played on from another game, unrated"),
  ].filter((term) => typeof term === "string");
}

/** The labels as one line, including "No clock" and "Unrated", which the title leaves out. */
export function fullLabelOf(table: LiveTable): string {
  const { clock, rated, known_deal, imported } = table.state;
  if (imported) return [...labelsOf(table), t("Unrated")].join(" · ");
  const unrated = !rated && !known_deal && table.info.continuedAfter === null;
  return [!clock && t("No clock"), ...labelsOf(table), unrated && t("Unrated")]
    .filter(Boolean)
    .join(" · ");
}
