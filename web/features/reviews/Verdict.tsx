import { type Analysis, marksOf, positionLabel, verdictOf } from "./analysis";
import { MarkBadge, markRoleName } from "./MarkBadge";
import { ActionName, SeatPlayerName } from "./names";
import { describeResult } from "./results";
import type { Scene } from "./useReview";

export function Verdict({ analysis, scene }: { analysis: Analysis; scene: Scene }) {
  const result = describeResult(analysis.review, scene);
  return (
    <div class="review-verdict" role="status">
      <header>
        <h2>{verdictOf(analysis, scene)}</h2>
        {result && <p class="review-result">{result}</p>}
        <p class="hint">
          {positionLabel(analysis, scene)} ·{" "}
          <SeatPlayerName state={analysis.state} seat={scene.seat} />
        </p>
      </header>
      {marksOf(scene, null).map(({ action, role }) => (
        <p key={role} class="review-choice">
          <MarkBadge of={role}>{markRoleName(action === scene.played ? "played" : role)}</MarkBadge>{" "}
          <ActionName {...{ analysis, scene, action }} />
        </p>
      ))}
    </div>
  );
}

/** Their length varies, so they stand apart from the verdict, where they move no button. */
export function Reasons({ scene }: { scene: Scene }) {
  return (
    <div class="review-reasons" aria-live="polite">
      {scene.reasons?.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </div>
  );
}
