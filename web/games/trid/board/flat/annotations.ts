import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Path } from "../../model/action";
import type { Square } from "../../model/geometry";
import type { Position } from "../../model/position";
import { squareUnder } from "./drag";

const RIGHT = 2;

/**
 * The arrows and frames that the viewer draws with the right button. Drawing one again erases it,
 * and a left click or a move erases all of them. Spread `handlers` on the root.
 */
export function useAnnotations({ pieces, boards }: Position) {
  const start = useRef<Square | undefined>(undefined);
  const [paths, setPaths] = useState<readonly Path[]>([]);
  const clear = () => setPaths((drawn) => (drawn.length > 0 ? [] : drawn));
  useLayoutEffect(clear, [JSON.stringify([pieces, boards])]);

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
      const others = paths.filter((path) => path.from !== from || path.to !== to);
      setPaths(others.length < paths.length ? others : [...paths, { from, to }]);
    },
  };
  return { paths, handlers };
}
