import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { nameOf } from "../seats";
import { button } from "../status/buttons";
import { StatusBar } from "../status/StatusBar";
import type { Sketch } from "./plan";

interface SketchStatusProps {
  table: LiveTable;
  sketch: Sketch;
  flashMessage: string | null;
}

/** The status line while the viewer plays out a variation for both sides. */
export function SketchStatus({ table: { state }, sketch, flashMessage }: SketchStatusProps) {
  const { steps, mover, isComplete } = sketch;
  function headline(): string {
    if (mover === null) return t("The game would be over");
    return mover === state.seat
      ? t("…then you play")
      : t("If {name} plays…", { name: nameOf(state, mover) });
  }
  const buttons = [
    button(steps.length > 1 ? t("Undo") : t("Cancel"), sketch.undo),
    isComplete && button(t("Save"), sketch.save, "primary"),
  ];
  return <StatusBar {...{ flashMessage, buttons }} line={{ headline: headline(), detail: null }} />;
}
