import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import { errorMessage } from "../../../api/client";
import type { View } from "../../../api/view";
import { useKeys } from "../../../ui/useKeys";
import { fetchHistory } from "../api";
import type { LiveTable } from "../liveTable";
import { latestNotice } from "../tableInfo";
import { type Autoplay, useAutoplay } from "./autoplay";
import { fragmentOf, useReplayPosition, type Viewpoint } from "./position";
import { timelineOf, useTimelines } from "./timeline";

export interface Replay {
  /** The view to draw, whose view it is, and the seat to draw nearest. */
  view: View;
  seat: number | null;
  nearSeat: number;
  /** How many entries of the log the viewer has chosen to see, and how many there are. */
  at: number;
  length: number;
  /** Whether the viewer is at an earlier entry. New entries then leave the position unchanged. */
  isPast: boolean;
  /** Whether the chosen view is still being fetched. */
  loading: boolean;
  /** Null unless the game is finished and its seats saw different things. */
  viewpoint: Viewpoint | null;
  viewpoints: readonly Viewpoint[];
  /** The URL fragment that leads to this position. */
  fragment: string;
  autoplay: Autoplay;
  goTo(entry: number): void;
  setViewpoint(viewpoint: Viewpoint): void;
  /** In a finished game, how many actions lead to the chosen entry. */
  countActions(): Promise<number>;
}

/**
 * Steps through a game with the views that the server keeps, so the page needs no rules for it.
 * `turns` is the number of seats by which the viewer has rotated the table.
 */
export function useReplay(table: LiveTable, turns: number, facesMover: boolean): Replay {
  const { state, stream, game, info, importedSeat, showMessage } = table;
  const finished = state.status === "finished";
  const seats = state.seats.map(({ seat }) => seat);
  const log = game.log(stream.view);
  const { length } = log;

  const [position, setPosition] = useReplayPosition(finished);
  // If the game begins with a deal, the table is empty before that entry.
  const asked = position.entry === "start" ? (log[0]?.seat === null ? 1 : 0) : position.entry;
  const chosen = asked !== null && asked < length ? asked : null;
  const at = chosen ?? length;
  const hasViewpoints = finished && game.revealHands !== undefined;
  const onlySeat = game.onlyKnownSeat?.(stream.view) ?? null;
  const everyViewpoint: Viewpoint[] = onlySeat === null ? [...seats, "all"] : [onlySeat];
  const viewpoints = hasViewpoints ? everyViewpoint : [];
  const picked = viewpoints.find((one) => one === position.viewpoint) ?? null;
  const viewpoint = hasViewpoints
    ? (picked ?? onlySeat ?? state.seat ?? importedSeat ?? "all")
    : null;
  const nearSeat =
    typeof viewpoint === "number"
      ? viewpoint
      : (((facesMover ? state.seat : state.ownSeat) ?? importedSeat ?? 0) + turns) % seats.length;

  const step = useCallback(
    (entry: number) =>
      setPosition({ entry: entry >= length ? null : Math.max(entry, 0), viewpoint: picked }),
    [length, picked],
  );
  const takeback = latestNotice(info, "takeback")?.id;
  // After a takeback, the chosen entry may be gone or may have been replaced.
  useLayoutEffect(() => {
    if (!finished) step(length);
  }, [takeback]);

  const sources = viewpoint === "all" ? seats : [viewpoint];
  // The live view never has all hands, and it has none if an imported record stops in mid-hand.
  const wanted =
    chosen !== null ||
    picked !== null ||
    onlySeat !== null ||
    viewpoint === "all" ||
    (hasViewpoints && (!state.results || importedSeat !== null));
  const timelines = useTimelines(table, `${finished} ${takeback}`, wanted ? sources : [], at, fail);
  const bySeat = timelines?.map((timeline) => timeline[at] ?? timeline.at(-1));
  const own = bySeat?.[viewpoint === "all" ? nearSeat : 0];
  const view = useMemo(() => {
    if (!own || viewpoint !== "all") return own?.view();
    return game.revealHands?.(own.view(), bySeat?.flatMap((one) => one?.view() ?? []) ?? []);
  }, [own, viewpoint]);

  const loading = wanted && !view;
  const scores = log[at - 1]?.scores ?? false;
  const autoplay = useAutoplay({ at, length, shown: !loading, scores }, step);

  function fail(error: unknown): void {
    showMessage(errorMessage(error));
    autoplay.stop();
    setPosition({ entry: null, viewpoint: null });
  }
  function goTo(entry: number): void {
    autoplay.stop();
    step(entry);
  }
  const setViewpoint = (other: Viewpoint) => setPosition({ entry: chosen, viewpoint: other });
  const nextViewpoint = viewpoints[viewpoints.indexOf(viewpoint ?? 0) + 1] ?? onlySeat ?? 0;

  const ends = { ArrowUp: 0, Home: 0, ArrowDown: length, End: length };
  useKeys({ ArrowLeft: at - 1, ArrowRight: at + 1, ...ends }, goTo, "last");
  useKeys(finished ? { " ": true } : {}, autoplay.toggle, "last");
  useKeys<Viewpoint>(hasViewpoints ? { v: nextViewpoint } : {}, setViewpoint, "last");

  return {
    view: view ?? stream.view,
    seat: view && hasViewpoints ? nearSeat : state.seat,
    isPast: chosen !== null,
    fragment: fragmentOf({ entry: chosen, viewpoint }),
    countActions: async () =>
      own?.actions ?? timelineOf(game, await fetchHistory(state.id, null))[at]?.actions ?? 0,
    ...{ nearSeat, at, length, loading, viewpoint, viewpoints, autoplay, goTo, setViewpoint },
  };
}
