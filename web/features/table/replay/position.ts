import { useEffect, useState } from "preact/hooks";

/** Safari limits how often the address may change. */
const SETTLE_MS = 300;

/** Through whose eyes a game with hidden hands is replayed: a seat's, or with all hands open. */
export type Eyes = number | "all";

/** Where the viewer is in a game. Null is its latest entry, and the usual eyes. */
export interface Place {
  /** The `start` is the first place with something to see. */
  entry: number | "start" | null;
  eyes: Eyes | null;
}

/** Such as `#12`, `#12/all`, or `#end/2` for what seat 2 saw last. */
export function fragmentOf({ entry, eyes }: Place): string {
  if (entry === null && eyes === null) return "";
  return `#${entry ?? "end"}${eyes === null ? "" : `/${eyes}`}`;
}

/** The viewer's place, which the address holds once the game is `finished`. */
export function usePlace(finished: boolean): [Place, (place: Place) => void] {
  const [place, setPlace] = useState(() => placeIn(finished ? location.hash : ""));
  const fragment = fragmentOf(place);

  useEffect(() => {
    if (!finished) return;
    const path = location.pathname;
    const write = () =>
      location.pathname === path && history.replaceState(null, "", path + fragment);
    const timer = setTimeout(write, SETTLE_MS);
    const read = () => setPlace(placeIn(location.hash));
    addEventListener("hashchange", read);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", read);
    };
  }, [finished, fragment]);
  return [place, setPlace];
}

function placeIn(fragment: string): Place {
  const [, entry, eyes] = /^#(?:(\d+|start)|end)(?:\/(\d|all))?/.exec(fragment) ?? [];
  return {
    entry: entry === undefined ? null : entry === "start" ? entry : Number(entry),
    eyes: eyes === undefined ? null : eyes === "all" ? eyes : Number(eyes),
  };
}
