import { formatNumber } from "../../i18n/format";
import type { Statistic } from "./api";

/** To about three digits. */
export function statisticText({ value, share }: Statistic): string {
  if (share) return `${formatNumber(value * 100)}%`;
  if (Math.abs(value) >= 100) return formatNumber(value, 0);
  return formatNumber(value, Math.abs(value) >= 10 ? 1 : 2);
}
