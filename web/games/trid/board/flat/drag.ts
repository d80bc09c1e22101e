import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Square } from "../../model/geometry";
import type { BoardState } from "../useBoard";
import type { Point } from "./layout";

/** In pixels: a press that moves less is a click. */
const THRESHOLD = 4;

export interface Drag {
  from: Square;
  /** Where the piece is drawn, centred under the pointer. */
  at: Point;
}

/** Lets a mouse drag the pieces, and follows the square under it. Spread `handlers` on the root. */
export function useDrag(root: RefObject<HTMLElement | null>, state: BoardState, scale: number) {
  const press = useRef<{ from: Square; x: number; y: number } | null>(null);
  const [held, setHeld] = useState<Drag | null>(null);
  const [pointed, setPointed] = useState<Square | undefined>(undefined);
  // Escape or a new view drops the selection, and the piece with it.
  const drag = held?.from === state.display.selected ? held : null;

  function release(): void {
    press.current = null;
    setHeld(null);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const from = squareUnder(event);
      const drags = event.pointerType !== "touch" && event.button === 0;
      press.current =
        drags && from && state.canDrag(from) ? { from, x: event.clientX, y: event.clientY } : null;
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerType === "touch") return;
      setPointed(squareUnder(event));
      if (event.buttons !== 1) release();
      if (!press.current || !root.current) return;
      const { from, x, y } = press.current;
      if (!held) {
        if (Math.hypot(event.clientX - x, event.clientY - y) < THRESHOLD) return;
        // The capture also keeps the release from clicking a square.
        root.current.setPointerCapture(event.pointerId);
        state.startDrag(from);
      }
      const { left, top } = root.current.getBoundingClientRect();
      const at = {
        x: (event.clientX - left) / scale - 0.5,
        y: (event.clientY - top) / scale - 0.5,
      };
      setHeld({ from, at });
    },
    onPointerUp(event: PointerEvent) {
      const to = squareUnder(event);
      if (drag && !to) state.cancel();
      if (drag && to && to !== drag.from) state.drop(drag.from, to);
      release();
    },
    onPointerCancel: release,
    onPointerLeave: () => setPointed(undefined),
  };
  return { drag, pointed, setPointed, handlers };
}

export function squareUnder({ clientX, clientY }: PointerEvent): Square | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest<HTMLElement>("[data-square]")?.dataset.square;
}
