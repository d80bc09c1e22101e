import type { TableState } from "../../api/types";
import { playerName } from "../../i18n/format";
import type { Study } from "./analysis";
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

export function Name({ state, seat }: { state: TableState; seat: number }) {
  return <bdi>{playerName(state.seats[seat]?.name ?? "")}</bdi>;
}
