import type { Clock } from "../../../api/types";
import { t } from "../locales";
import type { SeatInfo } from "../tableInfo";

const SECOND = 1000;
const HOUR = 3600 * SECOND;
const DAY = 24 * HOUR;

/** What a clock shows. */
interface ClockDisplay {
  time: string;
  /** The reserve, while the time for the move itself is still running. */
  reserve: string | null;
  low: boolean;
  /** How much is left of the time that a seat begins with, from 0 to 1. */
  share: number;
}

/** Null for a clock that the viewer may not see, or one counted in days that is not running. */
export function clockDisplay(
  clock: Clock,
  { bank, deadline }: SeatInfo,
  now: number,
): ClockDisplay | null {
  const left = deadline === null ? null : Math.max(deadline - now, 0);
  const low = left !== null && left <= lowTimeThreshold(clock);
  if (clock.days) {
    if (left === null) return null;
    return {
      time: left > 0 ? formatClockTime(left) : t("Overdue"),
      reserve: null,
      low,
      share: Math.min(left / (clock.days * DAY), 1),
    };
  }
  if (bank === null) return null;
  const perMove = (clock.per_move ?? 0) * SECOND;
  const total = left ?? perMove + bank;
  const share = Math.min(total / (perMove + (clock.bank ?? 0) * SECOND), 1);
  if (perMove === 0 || bank === 0 || total <= bank)
    return { time: formatClockTime(total, low), reserve: null, low, share };
  return { time: formatClockTime(total - bank), reserve: formatClockTime(bank), low, share };
}

/** The remaining milliseconds at which a clock starts to warn. */
export function lowTimeThreshold({ days, per_move = 0, bank = 0 }: Clock): number {
  if (days) return Math.min((days * DAY) / 4, DAY);
  const all = (per_move + bank) * SECOND;
  return Math.min(Math.max(all / 10, 5 * SECOND), 30 * SECOND, all / 2);
}

/** Rounded down, so that it never promises time that is not there. */
export function formatClockTime(ms: number, tenths = false): string {
  const seconds = Math.floor(ms / SECOND);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const two = (count: number) => `${count % 60}`.padStart(2, "0");
  if (ms >= DAY) return t("{days}d {hours}h", { days: Math.floor(ms / DAY), hours: hours % 24 });
  if (ms >= HOUR) return t("{hours}h {minutes}m", { hours, minutes: two(minutes) });
  const rest = tenths && seconds < 10 ? `.${Math.floor((ms % SECOND) / 100)}` : "";
  return `${minutes}:${two(seconds)}${rest}`;
}
