import { useEffect, useState } from "preact/hooks";

/** Safari limits how often the address may change. */
const SETTLE_MS = 300;

/** Through whose eyes a game with hidden hands is replayed: a seat's, or with all hands open. */
export type Viewpoint = number | "all";

/** Where the viewer is in a game. Null is its latest entry, and the usual eyes. */
export interface ReplayPosition {
  /** The `start` is the first place with something to see. */
  entry: number | "start" | null;
  viewpoint: Viewpoint | null;
}

/** Such as `#12`, `#12/all`, or `#end/2` for what seat 2 saw last. */
export function fragmentOf({ entry, viewpoint }: ReplayPosition): string {
  if (entry === null && viewpoint === null) return "";
  return `#${entry ?? "end"}${viewpoint === null ? "" : `/${viewpoint}`}`;
}

/** The viewer's place, which the address holds once the game is `finished`. */
export function useReplayPosition(
  finished: boolean,
): [ReplayPosition, (position: ReplayPosition) => void] {
  const [position, setPosition] = useState(() => positionIn(finished ? location.hash : ""));
  const fragment = fragmentOf(position);

  useEffect(() => {
    if (!finished) return;
    const path = location.pathname;
    const write = () =>
      location.pathname === path && history.replaceState(null, "", path + fragment);
    const timer = setTimeout(write, SETTLE_MS);
    const read = () => setPosition(positionIn(location.hash));
    addEventListener("hashchange", read);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", read);
    };
  }, [finished, fragment]);
  return [position, setPosition];
}

function positionIn(fragment: string): ReplayPosition {
  const [, entry, viewpoint] = /^#(?:(\d+|start)|end)(?:\/(\d|all))?/.exec(fragment) ?? [];
  return {
    entry: entry === undefined ? null : entry === "start" ? entry : Number(entry),
    viewpoint: viewpoint === undefined ? null : viewpoint === "all" ? viewpoint : Number(viewpoint),
  };
}
