import type { TableState } from "../../api/types";
import { playerName } from "../../i18n/format";
import type { Analysis } from "./analysis";
import type { Scene } from "./useReview";

export function ActionName(props: { analysis: Analysis; scene: Scene; action: string }) {
  const { analysis, scene, action } = props;
  const { commentary } = analysis.game;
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

export function SeatPlayerName({ state, seat }: { state: TableState; seat: number }) {
  return <bdi>{playerName(state.seats[seat]?.name ?? "")}</bdi>;
}
