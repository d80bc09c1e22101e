import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import { errorMessage } from "../../../api/client";
import type { View } from "../../../api/view";
import { useKeys } from "../../../ui/useKeys";
import { fetchHistory } from "../api";
import type { LiveTable } from "../liveTable";
import { latestNotice } from "../tableInfo";
import { type Autoplay, useAutoplay } from "./autoplay";
import { type Eyes, fragmentOf, usePlace } from "./position";
import { timelineOf, useTimelines } from "./timeline";

export interface Replay {
  /** The view to draw, whose view it is, and the seat to draw nearest. */
  view: View;
  seat: number | null;
  nearSeat: number;
  /** How many entries of the log the viewer has chosen to see, and how many there are. */
  at: number;
  length: number;
  /** Whether the viewer is at an earlier entry, where new ones do not drag them forward. */
  isPast: boolean;
  /** Whether the chosen view is still on its way. */
  loading: boolean;
  /** Null unless the game is finished and its seats saw different things. */
  eyes: Eyes | null;
  /** What the table's address needs to lead to this place. */
  fragment: string;
  autoplay: Autoplay;
  goTo(entry: number): void;
  lookThrough(eyes: Eyes): void;
  /** In a finished game, how many actions lead to the chosen entry. */
  countActions(): Promise<number>;
}

/**
 * Steps through a game with the views that the server keeps, so the page needs no rules for it.
 * The viewer has turned the table by so many seats.
 */
export function useReplay(sitting: LiveTable, turns: number): Replay {
  const { state, stream, game, info, showMessage } = sitting;
  const finished = state.status === "finished";
  const seats = state.seats.map(({ seat }) => seat);
  const log = game.log(stream.view);
  const { length } = log;

  const [place, setPlace] = usePlace(finished);
  // Before a deal, the table is bare.
  const asked = place.entry === "start" ? (log[0]?.seat === null ? 1 : 0) : place.entry;
  const chosen = asked !== null && asked < length ? asked : null;
  const at = chosen ?? length;
  const hasEyes = finished && game.revealHands !== undefined;
  const allEyes: Eyes[] = hasEyes ? [...seats, "all"] : [];
  const picked = allEyes.find((one) => one === place.eyes) ?? null;
  const eyes = hasEyes ? (picked ?? state.seat ?? "all") : null;
  const nearSeat = typeof eyes === "number" ? eyes : ((state.seat ?? 0) + turns) % seats.length;

  const step = useCallback(
    (entry: number) =>
      setPlace({ entry: entry >= length ? null : Math.max(entry, 0), eyes: picked }),
    [length, picked],
  );
  const takeback = latestNotice(info, "takeback")?.id;
  // The entry that was chosen may be gone, and another may come in its place.
  useLayoutEffect(() => {
    if (!finished) step(length);
  }, [takeback]);

  const sources = eyes === "all" ? seats : [eyes];
  // The live view never has all hands, and has none where a record stops in the middle of one.
  const wanted =
    chosen !== null || picked !== null || eyes === "all" || (hasEyes && !state.results);
  const timelines = useTimelines(
    sitting,
    `${finished} ${takeback}`,
    wanted ? sources : [],
    at,
    fail,
  );
  const moments = timelines?.map((timeline) => timeline[at] ?? timeline.at(-1));
  const own = moments?.[eyes === "all" ? nearSeat : 0];
  const view = useMemo(() => {
    if (!own || eyes !== "all") return own?.view;
    return game.revealHands?.(own.view, moments?.flatMap((moment) => moment?.view ?? []) ?? []);
  }, [own, eyes]);

  const loading = wanted && !view;
  const scores = log[at - 1]?.scores ?? false;
  const autoplay = useAutoplay({ at, length, shown: !loading, scores }, step);

  function fail(error: unknown): void {
    showMessage(errorMessage(error));
    autoplay.stop();
    setPlace({ entry: null, eyes: null });
  }
  function goTo(entry: number): void {
    autoplay.stop();
    step(entry);
  }
  const lookThrough = (other: Eyes) => setPlace({ entry: chosen, eyes: other });
  const nextEyes = allEyes[allEyes.indexOf(eyes ?? 0) + 1] ?? 0;

  const ends = { ArrowUp: 0, Home: 0, ArrowDown: length, End: length };
  useKeys({ ArrowLeft: at - 1, ArrowRight: at + 1, ...ends }, goTo, "last");
  useKeys(finished ? { " ": true } : {}, autoplay.toggle, "last");
  useKeys<Eyes>(hasEyes ? { v: nextEyes } : {}, lookThrough, "last");

  return {
    view: view ?? stream.view,
    seat: view && hasEyes ? nearSeat : state.seat,
    isPast: chosen !== null,
    fragment: fragmentOf({ entry: chosen, eyes }),
    countActions: async () =>
      own?.actions ?? timelineOf(game, await fetchHistory(state.id, null))[at]?.actions ?? 0,
    ...{ nearSeat, at, length, loading, eyes, autoplay, goTo, lookThrough },
  };
}
