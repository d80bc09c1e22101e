import { type Analysis, marksOf, positionLabel, verdictOf } from "./analysis";
import { MarkBadge, markRoleName } from "./MarkBadge";
import { ActionName, SeatPlayerName } from "./names";
import type { Scene } from "./useReview";

export function Verdict({ analysis, scene }: { analysis: Analysis; scene: Scene }) {
  return (
    <div class="review-verdict" role="status">
      <header>
        <h2>{verdictOf(analysis, scene)}</h2>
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
