import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import {
  type GameState,
  type PlacedFigure,
  placeKey,
  type Scoring,
  segmentAt,
} from "../model/gameState";
import { describeScoring, explainScoring, nameOf } from "../text/words";

const SHOWN_MS = 3200;
const HURRIED_MS = 2000;

/** A caption that the map shows for a moment. */
export interface Notice {
  headline: string;
  detail: string;
  scoring?: Scoring;
  /** A follower that scored in the turn in which it was placed, and so is in no view. */
  passing?: Pick<PlacedFigure, "seat" | "kind" | "place">;
}

export interface Notices {
  current: Notice | undefined;
  /** How many wait behind the current one. */
  waiting: number;
  dismiss(): void;
}

export function noticeOf(game: GameState, scoring: Scoring): Notice {
  return {
    headline: describeScoring(game, scoring),
    detail: explainScoring(game, scoring),
    scoring,
  };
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
    const isTakenBack = game.tiles.length < before.game.tiles.length;
    if (isPast || before.isPast || isTakenBack)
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
  return [
    ...discards,
    ...scorings.map((scoring) => ({
      ...noticeOf(game, scoring),
      passing: passingFigure(before, game, scoring),
    })),
  ];
}

/** A feature that pays although it held no figure must have got one on the tile that completed it. */
function passingFigure(before: GameState, game: GameState, scoring: Scoring): Notice["passing"] {
  const keys = new Set(scoring.places.map(placeKey));
  if (scoring.final || before.figures.some(({ place }) => keys.has(placeKey(place))))
    return undefined;
  const laid = game.drawn.find(({ index }) => index === scoring.after)?.laid;
  const place = scoring.places.find(({ tile }) => tile === laid);
  const [seat] = scoring.seats;
  if (!place || seat === undefined) return undefined;
  return { seat, place, kind: segmentAt(place).type === "garden" ? "abbot" : "follower" };
}
