import type { Statistic } from "./api";

export function figure(value: number, digits = 1): string {
  return value.toLocaleString(undefined, { maximumFractionDigits: digits }).replace("-", "−");
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** To about three digits. */
export function statisticText({ value, share }: Statistic): string {
  if (share) return `${figure(value * 100)}%`;
  if (Math.abs(value) >= 100) return figure(value, 0);
  return figure(value, Math.abs(value) >= 10 ? 1 : 2);
}
