import { type Analysis, amount } from "./analysis";
import { t } from "./locales";
import { formatResult } from "./results";

export function OutdatedNote({ renew }: { renew(): void }) {
  return (
    <div class="review-outdated">
      <p>{t("An older reviewer made this review. A new one adds reasons and accuracy.")}</p>
      <button type="button" class="button" onClick={renew}>
        {t("Review again")}
      </button>
    </div>
  );
}

/** Says how far today's reviewer can be trusted, and what it calls a mistake. */
export function Reviewer({ analysis }: { analysis: Analysis }) {
  const { game, review } = analysis;
  return (
    <p class="hint review-strength">
      {game.commentary.reviewer ?? <span lang="en">{review.strength}</span>} {threshold(analysis)}
    </p>
  );
}

function threshold(analysis: Analysis): string {
  const { review } = analysis;
  const result = formatResult(review, review.result_near_tie, 1);
  if (review.measure === "place")
    return t("A mistake worsens the expected place by at least {result}.", { result });
  return t("A mistake costs at least {amount}, and {result} in the chance to win.", {
    amount: amount(analysis, review.near_tie),
    result,
  });
}
