import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { heightOf, levelOf, shareCell } from "../model/geometry";
import { centreOf, handleSide, type Layout, type Point } from "./flat/layout";

/** The id of the text that names the keys. */
export const KEYS_HELP = "trid-keys";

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

  // A free pin's button vanishes when a board arrives there. The board's handle then gets the focus.
  const hadFocus = stop.current === document.activeElement;
  useLayoutEffect(() => {
    if (stop.current?.isConnected) return;
    const successor =
      spots().find((spot) => spot.dataset.place === stopPlace.current) ?? spots()[0];
    if (!successor) return;
    moveStop(successor);
    if (hadFocus) successor.focus();
  });

  return {
    "aria-describedby": KEYS_HELP,
    onFocusIn: (event: FocusEvent) => moveStop(event.target as HTMLElement),
    // A click leaves no focus here, so that the arrow keys go on stepping through the game.
    onMouseDown(event: MouseEvent) {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = spotAfter(event.key, layout, event.target as HTMLElement, spots());
      if (!next) return;
      event.preventDefault();
      next.focus();
    },
  };
}

/** Where a key takes the focus: nowhere if it is not the board's, and `from` at an edge. */
function spotAfter(key: string, layout: Layout, from: HTMLElement, spots: HTMLElement[]) {
  const direction = DIRECTIONS[key];
  if (direction) return nearest(layout, from, spots, direction) ?? from;
  if (key === "PageUp") return following(from, columnOf(from, spots)) ?? from;
  if (key === "PageDown") return following(from, columnOf(from, spots).reverse()) ?? from;
  if (key !== "m" && key !== "M") return undefined;
  const targets = spots.filter((spot) => spot.matches("[data-target], [data-ghost]"));
  const round = targets.length > 0 ? targets : spots.filter((spot) => spot.matches("[data-own]"));
  if (key === "M") round.reverse();
  return following(from, round) ?? round[0] ?? from;
}

function following(spot: HTMLElement, spots: readonly HTMLElement[]): HTMLElement | undefined {
  return spots[spots.indexOf(spot) + 1];
}

/** The squares of a spot's cell, from the lowest up. */
function columnOf({ dataset: { square } }: HTMLElement, spots: HTMLElement[]): HTMLElement[] {
  const height = ({ dataset }: HTMLElement) => heightOf(levelOf(dataset.square ?? ""));
  return spots
    .filter(({ dataset }) => square && dataset.square && shareCell(square, dataset.square))
    .sort((one, other) => height(one) - height(other));
}

function nearest(
  layout: Layout,
  from: HTMLElement,
  spots: readonly HTMLElement[],
  [right, down]: readonly [number, number],
): HTMLElement | undefined {
  const origin = pointOf(layout, from);
  return spots
    .map((spot) => {
      const centre = pointOf(layout, spot);
      const [x, y] = [centre.x - origin.x, centre.y - origin.y];
      const ahead = x * right + y * down;
      const aside = Math.abs(x * down + y * right);
      return { spot, ahead, cost: ahead + 2 * aside };
    })
    .filter(({ ahead }) => ahead > 0.1)
    .sort((one, other) => one.cost - other.cost)[0]?.spot;
}

function pointOf(layout: Layout, { dataset: { place = "", handle } }: HTMLElement): Point {
  const { x, y } = centreOf(layout, place);
  return handle ? { x: x + (handleSide(layout, handle) === "left" ? -1.3 : 1.3), y } : { x, y };
}
