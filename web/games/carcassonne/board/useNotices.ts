import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import type { GameState, Scoring } from "../model/gameState";
import { describeScoring, describeSum, nameOf } from "../text/words";

const SHOWN_MS = 3200;
const HURRIED_MS = 2000;

/** A caption that the map shows for a moment. */
export interface Notice {
  headline: string;
  detail: string;
  scoring?: Scoring;
}

export interface Notices {
  current: Notice | undefined;
  /** How many wait behind the current one. */
  waiting: number;
  dismiss(): void;
}

export function noticeOf(game: GameState, scoring: Scoring): Notice {
  return { headline: describeScoring(game, scoring), detail: describeSum(scoring.sum), scoring };
}

/**
 * Shows new scorings and discards one at a time. In a replay, it shows those of each tile that the
 * viewer steps forward to.
 */
export function useNotices(game: GameState, silent: boolean, isPast: boolean): Notices {
  const [queue, setQueue] = useState<Notice[]>([]);
  const last = useRef({ game, isPast });

  useEffect(() => {
    const before = last.current;
    last.current = { game, isPast };
    if (silent || game === before.game) return;
    const fresh = newSince(before.game, game);
    if (isPast || before.isPast)
      setQueue(game.tiles.length === before.game.tiles.length + 1 ? fresh : []);
    // Most of what still waits from earlier turns would be stale, and the list of scores has it.
    else if (fresh.length > 0) setQueue((waiting) => [...waiting.slice(-2), ...fresh]);
  }, [game, silent, isPast]);

  const [current] = queue;
  const hurried = queue.length > 1;
  useEffect(() => {
    if (!current) return;
    const next = () => setQueue((waiting) => waiting.slice(1));
    const timer = setTimeout(next, hurried ? HURRIED_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current, hurried]);

  return { current, waiting: Math.max(queue.length - 1, 0), dismiss: () => setQueue([]) };
}

function newSince(before: GameState, game: GameState): Notice[] {
  const discards = game.drawn
    .filter(({ discarded }, index) => discarded && !before.drawn[index]?.discarded)
    .map(({ seat }) => ({
      headline: t("A tile fitted nowhere"),
      detail: t("It leaves the game, and {name} draws again.", { name: nameOf(game, seat ?? 0) }),
    }));
  const scorings = game.scorings.slice(before.scorings.length);
  return [...discards, ...scorings.map((scoring) => noticeOf(game, scoring))];
}
