import { marksOf, momentOf, type Study, verdictOf } from "./analysis";
import { MarkBadge, markRoleName } from "./MarkBadge";
import { ActionName, Name } from "./names";
import type { Scene } from "./useReview";

/** The decision in words. */
export function Verdict({ study, scene }: { study: Study; scene: Scene }) {
  return (
    <div class="review-verdict" role="status">
      <header>
        <h2>{verdictOf(study, scene)}</h2>
        <p class="hint">
          {momentOf(study, scene)} · <Name state={study.state} seat={scene.seat} />
        </p>
      </header>
      {marksOf(scene, null).map(({ action, role }) => (
        <p key={role} class="review-said">
          <MarkBadge of={role}>{markRoleName(action === scene.played ? "played" : role)}</MarkBadge>{" "}
          <ActionName {...{ study, scene, action }} />
        </p>
      ))}
    </div>
  );
}
