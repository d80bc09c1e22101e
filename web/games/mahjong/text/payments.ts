// The lines of text that show how a hand's payments add up.
import { formatNumber, formatSigned } from "../../../i18n/format";
import { t } from "../locales";
import type { HandResult, Settlement, Win } from "../model/results";

/** The lines for what a winner gets besides the hand's value, and for the sum. There may be none. */
export function extrasOf({ points, honbaPoints, stickPoints }: Win): [string, string][] {
  const extras: [string, number][] = [
    [t("Honba"), honbaPoints],
    [t("Riichi sticks"), stickPoints],
  ];
  const lines = extras
    .filter(([, amount]) => amount > 0)
    .map(([title, amount]): [string, string] => [title, formatSigned(amount)]);
  if (lines.length === 0) return [];
  return [...lines, [t("In all"), formatNumber(points + honbaPoints + stickPoints)]];
}

/** The parts of a seat's change. Empty if the payment is all of it. */
export function partsOfChange({ staked, change, leftover }: Settlement): string[] {
  if (staked === 0 && leftover === 0) return [];
  return [
    staked > 0 && t("{points} for riichi", { points: formatSigned(-staked) }),
    change > 0 && t("{points} received", { points: formatSigned(change) }),
    change < 0 && t("{points} paid", { points: formatSigned(change) }),
    leftover > 0 && t("{points} in sticks left at the end", { points: formatSigned(leftover) }),
  ].filter((part) => typeof part === "string");
}

export function sticksLeftIn({ stickPoints, settlements }: HandResult): string | null {
  if (stickPoints === 0 || settlements.some(({ leftover }) => leftover > 0)) return null;
  return t("Riichi sticks left on the table: {points}", { points: formatNumber(stickPoints) });
}
