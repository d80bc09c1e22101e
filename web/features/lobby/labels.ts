import type { Clock, SeatResult } from "../../api/types";
import { formatDate } from "../../i18n/format";
import { t } from "./locales";

function span(seconds: number): string {
  const whole = seconds >= 60 && seconds % 60 === 0;
  return whole ? t("{count} min", { count: seconds / 60 }) : t("{count} s", { count: seconds });
}

/** Such as "10 min + 5 s". */
export function clockLabel({ days, per_move, bank, increment, refill }: Clock): string {
  if (days)
    return t("{count, plural, one {{count} day a move} other {{count} days a move}}", {
      count: days,
    });
  const reserve = bank && (refill ? t("{time}, refilled", { time: span(bank) }) : span(bank));
  const parts = [per_move && t("{time} a move", { time: span(per_move) }), reserve];
  return [...parts, increment && span(increment)].filter(Boolean).join(" + ");
}

/** Rounded down, so that it never promises time that is not there. */
export function timeLeftLabel(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const units = (length: number) => ({ count: Math.floor(seconds / length) });
  if (seconds <= 0) return t("Out of time");
  if (seconds < 120) return t("{count} s left", units(1));
  if (seconds < 2 * 3600) return t("{count} min left", units(60));
  if (seconds < 48 * 3600)
    return t("{count, plural, one {{count} hour left} other {{count} hours left}}", units(3600));
  return t("{count, plural, one {{count} day left} other {{count} days left}}", units(86_400));
}

/** With more than two players, the place is more informative than "Lost". */
export function resultLabel(results: readonly SeatResult[], seat: number): string | undefined {
  const own = results[seat];
  if (!own) return undefined;
  if (results.length > 2) return placeName(own.place);
  return { win: t("Won"), draw: t("Drawn"), lose: t("Lost") }[own.result];
}

function placeName(place: number): string {
  return [t("1st"), t("2nd"), t("3rd")][place - 1] ?? t("{place}th", { place });
}

/**
 * Formats a date such as `2009-02-20`, the same in every time zone. Other text is left as it is.
 */
export function formatRecordDate(text: string): string {
  const at =
    /^\d{4}[.-]\d\d[.-]\d\d$/.test(text) && Date.parse(`${text.replace(/\./g, "-")}T12:00`);
  return at ? formatDate(at) : text;
}
