import { language, locale } from "./language";
import { t } from "./locales";

// Formats are kept, since making one takes many times as long as using it.
let listFormat: Intl.ListFormat | undefined;
const numberFormats: Intl.NumberFormat[] = [];

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Formats a list as "a, b and c". */
export function formatList(items: readonly string[]): string {
  // American English has a comma before the last item, which the page's English has not.
  listFormat ??= new Intl.ListFormat(locale.startsWith("en") ? "en-GB" : locale);
  return listFormat.format(items);
}

/** Joins items with the language's comma. Those that are false or empty are left out. */
export function joinWithCommas(items: readonly (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(language === "ja" ? "、" : ", ");
}

/** Removes case, accents and differences of width, for comparing with typed text. */
export function foldForSearch(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss");
}

/** Isolates a name, so that one written right to left does not reorder the sentence. */
export function bidiIsolate(name = ""): string {
  return `\u2068${name}\u2069`;
}

/** A seat's name, with a number if others at the table have the same, as bots of one level do. */
export function seatedName(names: readonly (string | null | undefined)[], seat: number): string {
  const own = names[seat] ?? "";
  const count = (among: typeof names) => among.filter((name) => name === own).length;
  const name = playerName(own);
  return own && count(names) > 1 ? `${name} ${count(names.slice(0, seat + 1))}` : name;
}

/** Translates the names that the server gives to bots and deleted players. */
export function playerName(name: string): string {
  switch (name) {
    case "Random bot":
      return t("Random bot");
    case "Easy bot":
      return t("Easy bot");
    case "Normal bot":
      return t("Normal bot");
    case "Strong bot":
      return t("Strong bot");
    case "Master bot":
      return t("Master bot");
    case "Former player":
      return t("Former player");
    default: {
      const number = /^Level (\d+) bot$/.exec(name)?.[1];
      return number ? t("Level {number} bot", { number }) : name;
    }
  }
}

/** Formats a number with at most `digits` decimals and a true minus sign. */
export function formatNumber(value: number, digits = 1): string {
  const format =
    numberFormats[digits] ?? new Intl.NumberFormat(locale, { maximumFractionDigits: digits });
  numberFormats[digits] = format;
  return format.format(value).replace("-", "−");
}

/** Rounds to about three digits, and writes a share as a percentage. */
export function formatStatistic(value: number, share: boolean): string {
  if (share) return `${formatNumber(value * 100)}%`;
  if (Math.abs(value) >= 100) return formatNumber(value, 0);
  return formatNumber(value, Math.abs(value) >= 10 ? 1 : 2);
}

export function formatSigned(change: number, digits = 1): string {
  return change < 0 ? formatNumber(change, digits) : `+${formatNumber(change, digits)}`;
}

/** Formats a duration in the nearest whole number of one unit, such as "3 hours". */
export function formatDuration(ms: number): string {
  const seconds = Math.max(Math.round(ms / 1000), 1);
  const of = (unit: string, length: number) =>
    Math.round(seconds / length).toLocaleString(locale, {
      style: "unit",
      unit,
      unitDisplay: "long",
    });
  if (seconds < 120) return of("second", 1);
  if (seconds < 2 * 3600) return of("minute", 60);
  return seconds < 48 * 3600 ? of("hour", 3600) : of("day", 86_400);
}

export function formatDate(at: number): string {
  return new Date(at).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** The time of day, with the date unless that is today. */
export function formatTime(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}
