import { useRef } from "preact/hooks";
import { between, distance, type Point } from "../art/geometry";
import type { Motion } from "./camera";

/** How far a pointer may move, in pixels, and still count as a click. */
const DRAG_THRESHOLD = { mouse: 4, finger: 10 };

export function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Handlers that turn drags, pinches and the wheel into motions, and keep a drag from clicking. */
export function useGestures(move: (motion: Motion) => void) {
  const pointers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const release = (event: PointerEvent) => void pointers.delete(event.pointerId);

  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      if (event.isPrimary) pointers.clear();
      dragged.current = pointers.size > 0;
      pointers.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event: PointerEvent): void {
      const from = pointers.get(event.pointerId);
      const to = pointOf(event);
      if (!from || event.buttons === 0) return;
      const threshold =
        event.pointerType === "mouse" ? DRAG_THRESHOLD.mouse : DRAG_THRESHOLD.finger;
      if (!dragged.current && distance(from, to) < threshold) return;
      dragged.current = true;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, to);
      const other = [...pointers.values()].find((point) => point !== to);
      const share = other ? 0.5 : 1;
      move({
        shift: { x: (to.x - from.x) * share, y: (to.y - from.y) * share },
        zoom: other && distance(to, other) / Math.max(distance(from, other), 1),
        about: other && between(from, other, 0.5),
      });
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClickCapture(event: MouseEvent): void {
      // A click made with the keyboard has no count.
      if (dragged.current && event.detail > 0) event.stopPropagation();
    },
    onWheel(event: WheelEvent): void {
      event.preventDefault();
      const pixels =
        event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      // A pinch on a touchpad comes as small steps of the wheel with Control held.
      move({ zoom: Math.exp(-pixels / (event.ctrlKey ? 120 : 600)), about: pointOf(event) });
    },
  };
}
