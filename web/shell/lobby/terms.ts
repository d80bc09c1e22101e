import type { Clock, SeatResult } from "../api";
import { counted } from "../words";

const RESULT_NAMES = { win: "Won", draw: "Drawn", lose: "Lost" };
const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

function span(seconds: number): string {
  return seconds >= 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** Such as "10 min + 5 s". */
export function clockTerms({ days, per_move, bank, increment }: Clock): string {
  if (days) return `${counted(days, "day")} a move`;
  const parts = [per_move && `${span(per_move)} a move`, bank && span(bank)];
  return [...parts, increment && span(increment)].filter(Boolean).join(" + ");
}

/** Rounded down, so that it never promises time that is not there. */
export function timeLeft(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  if (seconds <= 0) return "Out of time";
  if (seconds < 120) return `${seconds} s left`;
  if (seconds < 2 * 3600) return `${Math.floor(seconds / 60)} min left`;
  if (seconds < 48 * 3600) return `${Math.floor(seconds / 3600)} hours left`;
  return `${Math.floor(seconds / 86_400)} days left`;
}

/** Among more than two, the place says more than "Lost". */
export function resultTerms(results: readonly SeatResult[], seat: number): string | undefined {
  const own = results[seat];
  return own && (results.length > 2 ? PLACES[own.place - 1] : RESULT_NAMES[own.result]);
}

export function dayOf(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** A day such as `2009-02-20`, which is the same in every time zone. Other texts stay as they are. */
export function dateOf(text: string): string {
  const at =
    /^\d{4}[.-]\d\d[.-]\d\d$/.test(text) && Date.parse(`${text.replace(/\./g, "-")}T12:00`);
  return at ? dayOf(at) : text;
}
