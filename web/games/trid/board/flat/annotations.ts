import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Leg } from "../../model/action";
import type { Square } from "../../model/geometry";
import type { Position } from "../../model/position";
import { squareUnder } from "./drag";

const RIGHT = 2;

/**
 * The arrows and frames that the viewer draws with the right button, to think with. Drawing one
 * again rubs it out, and a left click or a move all of them. Spread `handlers` on the root.
 */
export function useSketch({ men, boards }: Position) {
  const start = useRef<Square | undefined>(undefined);
  const [legs, setLegs] = useState<readonly Leg[]>([]);
  const clear = () => setLegs((drawn) => (drawn.length > 0 ? [] : drawn));
  useLayoutEffect(clear, [JSON.stringify([men, boards])]);

  const handlers = {
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    onPointerDownCapture(event: PointerEvent) {
      start.current = event.button === RIGHT ? squareUnder(event) : undefined;
      if (event.button !== RIGHT) clear();
    },
    onPointerUpCapture(event: PointerEvent) {
      const [from, to] = [start.current, squareUnder(event)];
      start.current = undefined;
      if (!from || !to) return;
      const others = legs.filter((leg) => leg.from !== from || leg.to !== to);
      setLegs(others.length < legs.length ? others : [...legs, { from, to }]);
    },
  };
  return { legs, handlers };
}
