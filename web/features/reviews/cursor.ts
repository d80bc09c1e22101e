import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../ui/useKeys";
import { costliest, type Study } from "./analysis";
import type { Scene } from "./useReview";

type Way = "first" | "previous" | "next" | "last" | "previousMistake" | "nextMistake";

const KEYS: Record<string, Way> = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "previousMistake",
  ArrowDown: "nextMistake",
};

/** Which decision is on the table, and whose decisions the steps go through. */
export interface Cursor {
  scene: Scene;
  /** Null for everybody. */
  followed: number | null;
  /** The decisions of whoever is followed. */
  path: readonly Scene[];
  /** Where each step leads, if anywhere. */
  ways: Record<Way, Scene | undefined>;
  goTo(scene: Scene | undefined): void;
  follow(seat: number | null): void;
}

/** It starts at the move that the address names, or else at the viewer's worst mistake. */
export function useCursor({ scenes, state, game }: Study, opening: Scene): Cursor {
  const of = (seat: number | null) => scenes.filter((one) => (seat ?? one.seat) === one.seat);
  const named = () => scenes.find(({ move }) => location.hash === `#${move}`);
  const [scene, setScene] = useState(
    () => named() ?? costliest(of(state.seat))[0] ?? of(state.seat)[0] ?? opening,
  );
  // Where the table turns to face whoever decides, following everybody would spin it.
  const [followed, setFollowed] = useState(game.seating === "within" ? scene.seat : null);

  function goTo(goal: Scene | undefined): void {
    if (!goal) return;
    setScene(goal);
    setFollowed((seat) => (seat === null ? null : goal.seat));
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
    const listen = () => goTo(named());
    addEventListener("hashchange", listen);
    return () => removeEventListener("hashchange", listen);
  }, [scene]);

  const path = of(followed);
  const earlier = path.filter(({ index }) => index < scene.index).reverse();
  const later = path.filter(({ index }) => index > scene.index);
  const ways = {
    first: earlier.at(-1),
    previous: earlier[0],
    next: later[0],
    last: later.at(-1),
    previousMistake: earlier.find(({ mistake }) => mistake),
    nextMistake: later.find(({ mistake }) => mistake),
  };
  useKeys(KEYS, (way) => goTo(ways[way]), "last");
  return { scene, followed, path, ways, goTo, follow };
}
