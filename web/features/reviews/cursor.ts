import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../ui/useKeys";
import { type Analysis, worstMistakes } from "./analysis";
import type { Scene } from "./useReview";

type Direction = "first" | "previous" | "next" | "last" | "previousMistake" | "nextMistake";

const KEYS: Record<string, Direction> = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "previousMistake",
  ArrowDown: "nextMistake",
};

/** The decision that is shown, and the player whose decisions the step buttons go through. */
export interface Cursor {
  scene: Scene;
  /** The followed seat, or null for all seats. */
  followed: number | null;
  /** The decisions of whoever is followed. */
  path: readonly Scene[];
  /** The decision that each step leads to, if there is one. */
  targets: Record<Direction, Scene | undefined>;
  goTo(scene: Scene | undefined): void;
  follow(seat: number | null): void;
}

function namedScene(scenes: readonly Scene[]): Scene | undefined {
  return scenes.find(({ move }) => location.hash === `#${move}`);
}

function scenesOf(scenes: readonly Scene[], seat: number | null): Scene[] {
  return scenes.filter((one) => (seat ?? one.seat) === one.seat);
}

/**
 * The move in the URL's fragment, or else the worst mistake or the first decision of the seat in its
 * query, which is by default the viewer's. It is undefined while the reviewer has not come that far.
 */
export function openingScene({ scenes, state, isWhole }: Analysis): Scene | undefined {
  const named = namedScene(scenes);
  if (named || (!isWhole && /^#\d+$/.test(location.hash))) return named;
  const asked = new URLSearchParams(location.search).get("seat");
  const own = scenesOf(scenes, asked === null ? state.seat : Number(asked));
  return worstMistakes(own)[0] ?? own[0] ?? (isWhole ? scenes[0] : undefined);
}

/** Only the viewer moves the cursor. It stays at its decision while others are added. */
export function useCursor({ scenes, game }: Analysis, firstScene: Scene): Cursor {
  const of = (seat: number | null) => scenesOf(scenes, seat);
  const [chosen, setScene] = useState(firstScene);
  const scene = scenes.find(({ move }) => move === chosen.move) ?? chosen;
  // A board that turns to face the deciding seat would spin if all seats were followed.
  const [followed, setFollowed] = useState(game.seating === "within" ? scene.seat : null);

  function goTo(target: Scene | undefined): void {
    if (!target) return;
    setScene(target);
    setFollowed((seat) => (seat === null ? null : target.seat));
  }
  function follow(seat: number | null): void {
    setFollowed(seat);
    setScene(of(seat).find(({ index }) => index >= scene.index) ?? of(seat).at(-1) ?? scene);
  }

  useEffect(() => {
    try {
      history.replaceState(null, "", `#${scene.move}`);
    } catch {
      // Safari limits how often the address may change.
    }
  }, [scene.move]);
  useEffect(() => {
    const listen = () => goTo(namedScene(scenes));
    addEventListener("hashchange", listen);
    return () => removeEventListener("hashchange", listen);
  }, [scenes]);

  const path = of(followed);
  const earlier = path.filter(({ index }) => index < scene.index).reverse();
  const later = path.filter(({ index }) => index > scene.index);
  const targets = {
    first: earlier.at(-1),
    previous: earlier[0],
    next: later[0],
    last: later.at(-1),
    previousMistake: earlier.find(({ mistake }) => mistake),
    nextMistake: later.find(({ mistake }) => mistake),
  };
  useKeys(KEYS, (direction) => goTo(targets[direction]), "last");
  return { scene, followed, path, targets, goTo, follow };
}
