import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { handleSide, type Layout, levelAt, type Point, squareAt } from "./flat/layout";

const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Makes the spots inside an element one tab stop, with the arrow keys going to the nearest spot in
 * a flat layout. The spots are rendered with a tab index of -1; spread the result on the element.
 */
export function useRovingFocus(root: RefObject<HTMLElement | null>, layout: Layout) {
  const stop = useRef<HTMLElement | null>(null);
  const stopPlace = useRef<string | undefined>(undefined);
  const spots = () => [...(root.current?.querySelectorAll<HTMLElement>("[data-place]") ?? [])];

  function moveStop(spot: HTMLElement): void {
    if (stop.current) stop.current.tabIndex = -1;
    spot.tabIndex = 0;
    stop.current = spot;
    stopPlace.current = spot.dataset.place;
  }

  // A ghost vanishes when its board arrives; the board's handle then inherits the focus.
  const hadFocus = stop.current === document.activeElement;
  useLayoutEffect(() => {
    if (stop.current?.isConnected) return;
    const heir = spots().find((spot) => spot.dataset.place === stopPlace.current) ?? spots()[0];
    if (!heir) return;
    moveStop(heir);
    if (hadFocus) heir.focus();
  });

  return {
    onFocusIn: (event: FocusEvent) => moveStop(event.target as HTMLElement),
    // A click leaves no focus here, so that the arrow keys go on stepping through the game.
    onMouseDown(event: MouseEvent) {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    },
    onKeyDown(event: KeyboardEvent) {
      const direction = DIRECTIONS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      nearest(layout, event.target as HTMLElement, spots(), direction)?.focus();
    },
  };
}

function nearest(
  layout: Layout,
  from: HTMLElement,
  spots: readonly HTMLElement[],
  [right, down]: readonly [number, number],
): HTMLElement | undefined {
  const origin = centreOf(layout, from);
  return spots
    .map((spot) => {
      const centre = centreOf(layout, spot);
      const [x, y] = [centre.x - origin.x, centre.y - origin.y];
      const ahead = x * right + y * down;
      const aside = Math.abs(x * down + y * right);
      return { spot, ahead, cost: ahead + 2 * aside };
    })
    .filter(({ ahead }) => ahead > 0.1)
    .sort((one, other) => one.cost - other.cost)[0]?.spot;
}

function centreOf(layout: Layout, spot: HTMLElement): Point {
  const { place = "", square, handle } = spot.dataset;
  const { x, y } = square ? squareAt(layout, square) : levelAt(layout, place);
  if (square) return { x: x + 0.5, y: y + 0.5 };
  if (handle) return { x: x + (handleSide(layout, handle) === "left" ? -0.3 : 2.3), y: y + 1 };
  return { x: x + 1, y: y + 1 };
}
