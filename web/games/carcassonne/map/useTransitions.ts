import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../app/theme";

/** It must match the animations in map.css. */
export const MOVE_MS = 240;
/**
 * More changes than this at once mean a jump to another part of the game, which is not animated.
 */
const MOST_MOVING = 8;

interface Transitions<Item> {
  coming: Item[];
  going: Item[];
}

/** The items that have just been added to a list or removed from it, while their animation runs. */
export function useTransitions<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Transitions<Item> {
  const [settled, settle] = useState(items);
  // The timer is not cancelled, so each list settles on time even if another has come since.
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
