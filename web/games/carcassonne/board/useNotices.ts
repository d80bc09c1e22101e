import { useEffect, useRef, useState } from "preact/hooks";
import type { Land, Scoring } from "../model/gameState";
import { t } from "../locales";
import { describeScoring, describeSum, nameOf } from "../text/words";

const SHOWN_MS = 3200;
const HURRIED_MS = 2000;

/** Something that is told on the map for a moment. */
export interface Bulletin {
  headline: string;
  detail: string;
  scoring?: Scoring;
}

export interface News {
  current: Bulletin | undefined;
  /** How many wait behind the current one. */
  waiting: number;
  dismiss(): void;
}

export function bulletinOf(land: Land, scoring: Scoring): Bulletin {
  return { headline: describeScoring(land, scoring), detail: describeSum(scoring.sum), scoring };
}

/**
 * Tells, one at a time, the scorings and discards that are new since the page was opened, and
 * those of each tile that a viewer who `isPast` steps on to.
 */
export function useNews(land: Land, silent: boolean, isPast: boolean): News {
  const [queue, setQueue] = useState<Bulletin[]>([]);
  const last = useRef({ land, isPast });

  useEffect(() => {
    const before = last.current;
    last.current = { land, isPast };
    if (silent || land === before.land) return;
    const fresh = newSince(before.land, land);
    if (isPast || before.isPast)
      setQueue(land.tiles.length === before.land.tiles.length + 1 ? fresh : []);
    // What is still untold from earlier turns would be stale; the history has it.
    else if (fresh.length > 0) setQueue((untold) => [...untold.slice(-2), ...fresh]);
  }, [land, silent, isPast]);

  const [current] = queue;
  const hurried = queue.length > 1;
  useEffect(() => {
    if (!current) return;
    const next = () => setQueue((untold) => untold.slice(1));
    const timer = setTimeout(next, hurried ? HURRIED_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current, hurried]);

  return { current, waiting: Math.max(queue.length - 1, 0), dismiss: () => setQueue([]) };
}

function newSince(before: Land, land: Land): Bulletin[] {
  const discards = land.drawn
    .filter(({ discarded }, index) => discarded && !before.drawn[index]?.discarded)
    .map(({ seat }) => ({
      headline: t("A tile fitted nowhere"),
      detail: t("It leaves the game, and {name} draws again.", { name: nameOf(land, seat ?? 0) }),
    }));
  const scorings = land.scorings.slice(before.scorings.length);
  return [...discards, ...scorings.map((scoring) => bulletinOf(land, scoring))];
}
