import type { Study } from "./judgement";
import type { Scene } from "./useReview";

export function ActionName(props: { study: Study; scene: Scene; action: string }) {
  const { study, scene, action } = props;
  const { commentary } = study.game;
  const picture = commentary.picture?.(action, scene.view);
  return (
    <span class="review-action">
      {picture && (
        <span class="review-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <span>{commentary.describe(action, scene.view)}</span>
    </span>
  );
}
