import type { Rules, TableState } from "../../api/types";
import type { GameModule } from "../../app/game";
import { locale } from "../../i18n/language";
import { t } from "./locales";
import type { Mark, MarkRole } from "./MarkBadge";
import type { Decision, Review, Scene } from "./useReview";

/** A review, with everything that its screen needs. */
export interface Analysis {
  state: TableState;
  rules: Rules;
  game: GameModule;
  review: Review;
  scenes: readonly Scene[];
  /** Until it is true, more scenes are appended. */
  isWhole: boolean;
}

export function shareDone(review: Review | undefined, scenes: readonly Scene[] = []): number {
  return Math.max(review?.progress ?? 0, scenes.length / (review?.decision_count || 1));
}

/** It includes the decisions that have not been judged yet. */
export function decisionCount({ review, scenes }: Analysis): number {
  return review.decision_count ?? scenes.length;
}

export function roleOf({ best, played, mistake }: Decision, action: string): MarkRole {
  if (action === best) return "best";
  if (action !== played) return "other";
  return mistake ? "mistake" : "played";
}

/** The played action and the best, with the one that the viewer has picked on top. */
export function marksOf(decision: Decision, picked: string | null): Mark[] {
  const actions = [decision.played, decision.best].filter((action) => action !== picked);
  return [...new Set(picked === null ? actions : [...actions, picked])].map((action) => ({
    action,
    role: roleOf(decision, action),
  }));
}

export function positionLabel(analysis: Analysis, { view, seat, index }: Scene): string {
  return (
    analysis.game.commentary.moment?.(view, seat) ??
    t("{at} of {length}", { at: index + 1, length: decisionCount(analysis) })
  );
}

/** The mistakes, the worst first. */
export function worstMistakes(scenes: readonly Scene[]): Scene[] {
  return scenes
    .filter(({ mistake }) => mistake)
    .sort(
      (one, other) => (other.result_loss ?? 0) - (one.result_loss ?? 0) || other.loss - one.loss,
    );
}

/** Formats a number in the game's unit, by default with the decimals that a near-tie needs. */
function figure({ review, game }: Analysis, value: number): string {
  const digits =
    game.commentary.decimals ?? (review.near_tie >= 10 ? 0 : review.near_tie >= 1 ? 1 : 2);
  return value
    .toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits })
    .replace("-", "−");
}

/** Formats a number with the game's unit. */
export function amount(analysis: Analysis, value: number): string {
  const { unit } = analysis.review;
  const parts = { figure: figure(analysis, value) };
  if (unit === "pawns") return t("{figure} pawns", parts);
  return unit === "points" ? t("{figure} points", parts) : `${parts.figure} ${unit}`;
}

/** Formats a loss for a table's column. */
export function formatLoss(analysis: Analysis, loss: number): string {
  const text = figure(analysis, loss);
  return /[1-9]/.test(text) ? `−${text}` : "0";
}

export function verdictOf(analysis: Analysis, decision: Decision): string {
  const { played, best, mistake, loss, candidates, reasons } = decision;
  if (played === best) return t("The best choice");
  if (!mistake) return t("As good as the best, or nearly");
  const notesOf = (action: string) => candidates.find((one) => one.action === action)?.notes ?? {};
  const fault = !reasons && analysis.game.commentary.fault?.(notesOf(played), notesOf(best));
  if (fault) return t("A mistake that {fault}", { fault });
  return loss > 0
    ? t("A mistake that cost {amount}", { amount: amount(analysis, loss) })
    : t("A mistake");
}
