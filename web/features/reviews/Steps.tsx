import { FlipButton, StepButton } from "../table/StepButton";
import type { Cursor } from "./cursor";
import { t } from "./locales";
import type { Scene } from "./useReview";

export function Steps({ cursor, flip }: { cursor: Cursor; flip: (() => void) | false }) {
  const { targets, goTo } = cursor;
  const to = (target: Scene | undefined) => target !== undefined && (() => goTo(target));
  return (
    <div class="moves-steps review-steps">
      {flip && <FlipButton flip={flip} />}
      <StepButton
        label={t("Previous mistake")}
        icon="m9 6-6 6 6 6M14 8.5l7 7m0-7-7 7"
        go={to(targets.previousMistake)}
      />
      <StepButton label={t("Previous decision")} icon="m15 6-6 6 6 6" go={to(targets.previous)} />
      <StepButton label={t("Next decision")} icon="m9 6 6 6-6 6" go={to(targets.next)} />
      <StepButton
        label={t("Next mistake")}
        icon="m15 6 6 6-6 6M3 8.5l7 7m0-7-7 7"
        go={to(targets.nextMistake)}
      />
    </div>
  );
}
