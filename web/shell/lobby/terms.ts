import type { Clock } from "../api";
import { counted } from "../words";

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

export function dayOf(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
}
