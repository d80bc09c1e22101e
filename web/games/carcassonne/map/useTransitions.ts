import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../app/theme";

/** As in the style sheet. */
export const MOVE_MS = 240;
/** More than this at once are a jump to another part of the game, and nothing moves. */
const MOST_MOVING = 8;

interface Traffic<Item> {
  coming: Item[];
  going: Item[];
}

/** What has just joined a list and what has just left it, for as long as they are on their way. */
export function useTraffic<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Traffic<Item> {
  const [settled, settle] = useState(items);
  // Each list settles in its own time, even if another has come since.
  useEffect(() => void setTimeout(() => settle(items), MOVE_MS), [items]);
  return useMemo(() => {
    const less = (some: readonly Item[], others: readonly Item[]) => {
      const keys = new Set(others.map(keyOf));
      return some.filter((item) => !keys.has(keyOf(item)));
    };
    const [coming, going] = [less(items, settled), less(settled, items)];
    const jumps = prefersReducedMotion() || coming.length + going.length > MOST_MOVING;
    return jumps ? { coming: [], going: [] } : { coming, going };
  }, [items, settled]);
}
