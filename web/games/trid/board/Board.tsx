import "./board.css";
import { useRef } from "preact/hooks";
import { usePreference } from "../../../ui/preferences";
import { useElementSize } from "../../../ui/useElementSize";
import { t } from "../locales";
import { View3d } from "./3d/View3d";
import { FlatView } from "./flat/FlatView";
import { chooseLayout, type Layout } from "./flat/layout";
import { describeSelection } from "./hotspots";
import { PromotionPicker } from "./PromotionPicker";
import { type TridBoardProps, useBoard } from "./useBoard";
import { KEYS_HELP } from "./useRovingFocus";

const MODES = ["Flat", "3D"] as const;
type Mode = (typeof MODES)[number];
/** In pixels: with smaller squares, the notch of the stack is too narrow for the switch. */
const NOTCH_SCALE = 22;

export function Board(props: TridBoardProps) {
  const root = useRef<HTMLDivElement>(null);
  const box = useElementSize(root);
  const [mode, setMode] = useMode();
  const state = useBoard(props);
  const layout = box && chooseLayout(box, state.display.near);
  const [promotion] = state.promotions;

  return (
    <div ref={root} class="trid-board" data-shape={layout?.shape}>
      <fieldset
        class="trid-switch"
        aria-label={t("View of the board")}
        data-place={placeOfSwitch(layout)}
        style={{ "--square": `${layout?.scale}px` }}
      >
        {MODES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === mode}
            onClick={() => setMode(name)}
          >
            {name === "Flat" ? t("Flat") : name}
          </button>
        ))}
      </fieldset>
      {layout && mode === "Flat" && (
        // The key keeps the pieces from sliding across the table when it is rearranged.
        <FlatView key={`${layout.shape} ${layout.near}`} state={state} layout={layout} />
      )}
      {box && mode === "3D" && <View3d state={state} box={box} />}
      {promotion && <PromotionPicker state={state} action={promotion} />}
      <p class="unseen trid-picked" aria-live="polite">
        {describeSelection(state.display)}
      </p>
      <p id={KEYS_HELP} hidden>
        {t(
          "The arrow keys go from square to square, and Page Up and Page Down from level to level. Enter picks a man up and puts it down. M goes through your men, or through the destinations of the one you hold.",
        )}
      </p>
    </div>
  );
}

/** Where the flat view leaves room. A small stack is bound by its height, and so has a margin. */
function placeOfSwitch(layout: Layout | null): "corner" | "notch" | "margin" {
  if (layout?.shape !== "stack") return "corner";
  return layout.scale >= NOTCH_SCALE ? "notch" : "margin";
}

function useMode(): [Mode, (mode: Mode) => void] {
  const [mode, setMode] = usePreference("trid.view");
  return [mode === "3D" ? mode : "Flat", setMode];
}
