import { t } from "../../i18n/locales";
import { FlipStep, Step } from "../table/StepButton";
import type { Cursor } from "./cursor";
import type { Scene } from "./useReview";

export function Steps({ cursor, flip }: { cursor: Cursor; flip: (() => void) | false }) {
  const { ways, goTo } = cursor;
  const to = (goal: Scene | undefined) => goal !== undefined && (() => goTo(goal));
  return (
    <div class="moves-steps review-steps">
      {flip && <FlipStep flip={flip} />}
      <Step
        label={t("Previous mistake")}
        icon="m9 6-6 6 6 6M14 8.5l7 7m0-7-7 7"
        go={to(ways.previousMistake)}
      />
      <Step label={t("Previous decision")} icon="m15 6-6 6 6 6" go={to(ways.previous)} />
      <Step label={t("Next decision")} icon="m9 6 6 6-6 6" go={to(ways.next)} />
      <Step
        label={t("Next mistake")}
        icon="m15 6 6 6-6 6M3 8.5l7 7m0-7-7 7"
        go={to(ways.nextMistake)}
      />
    </div>
  );
}
