import { figure } from "../../i18n/format";
import type { Statistic } from "./api";

/** To about three digits. */
export function statisticText({ value, share }: Statistic): string {
  if (share) return `${figure(value * 100)}%`;
  if (Math.abs(value) >= 100) return figure(value, 0);
  return figure(value, Math.abs(value) >= 10 ? 1 : 2);
}
