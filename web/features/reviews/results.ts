import { locale } from "../../i18n/language";
import { t } from "./locales";
import type { Decision, Review } from "./useReview";

/** Formats an expected result: a chance to win, or a place. */
export function formatResult(
  { measure }: Pick<Review, "measure">,
  result: number,
  extraDigits = 0,
): string {
  const digits = measure === "place" ? 2 : 0;
  return result.toLocaleString(locale, {
    style: measure === "place" ? "decimal" : "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits + extraDigits,
  });
}

/** Formats a loss of result for a table's column. A worse place is a higher number. */
export function formatResultLoss(review: Review, loss: number): string {
  const text = formatResult(review, loss);
  if (!/[1-9]/.test(text)) return "0";
  return review.measure === "place" ? `+${text}` : `−${text}`;
}

/** What an action gives away against the best. It is null in an outdated review. */
export function resultLossOf(review: Review, decision: Decision, action: string): number | null {
  if (action === decision.played) return decision.result_loss;
  const [best, own] = [resultOf(decision, decision.best), resultOf(decision, action)];
  if (best === undefined || own === undefined) return null;
  return Math.max(review.measure === "place" ? own - best : best - own, 0);
}

/** The heading of a column of such losses. */
export function resultColumn({ measure }: Review): { title: string; meaning: string } {
  return measure === "place"
    ? { title: t("Place"), meaning: t("the change in the expected place") }
    : { title: t("Chance"), meaning: t("the change in the chance to win") };
}

/** What the player could expect after the action, and for a mistake also what was within reach. */
export function describeResult(review: Review, decision: Decision): string | null {
  const [best, played] = [resultOf(decision, decision.best), resultOf(decision, decision.played)];
  if (best === undefined || played === undefined) return null;
  const [from, to] = [formatResult(review, best), formatResult(review, played)];
  if (review.measure === "place") {
    return decision.mistake
      ? t("Expected place: from {from} to {to}", { from, to })
      : t("Expected place: {place}", { place: to });
  }
  return decision.mistake
    ? t("Chance to win: from {from} to {to}", { from, to })
    : t("Chance to win: {chance}", { chance: to });
}

function resultOf({ candidates }: Decision, action: string): number | undefined {
  return candidates.find((candidate) => candidate.action === action)?.result;
}
