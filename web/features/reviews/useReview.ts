import { useEffect, useState } from "preact/hooks";
import { api, errorMessage, isTemporary } from "../../api/client";
import type { Schemas, TableState } from "../../api/types";
import { View } from "../../api/view";
import { useSession } from "../../app/session";
import { fetchHistory, fetchOwnSeat, fetchTable, type GameHistory } from "../table/api";

const POLL_MS = 400;
const RETRY_MS = 1000;

export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

/** A decision with its index in the review, and the view that its seat had. */
export interface Scene extends Decision {
  index: number;
  view: View;
}

export interface ReviewProgress {
  state?: TableState;
  review?: Review;
  /** The decisions that have been judged, from the first on. They come after the review. */
  scenes?: Scene[];
  /** Whether `scenes` has all the decisions. */
  isWhole?: boolean;
  /** Why there will be no review. */
  failure?: string;
  /** Why the last request failed, while it is being tried again. */
  retryError?: string;
}

type ViewBefore = (decision: Decision) => View;

/**
 * Requests a game's review and polls until it is done, also across lost links and restarts. With
 * `renew`, an outdated review is replaced.
 */
export function useReview(id: string, renew: boolean): ReviewProgress {
  const isPlayer = useSession().me !== null;
  const [progress, setProgress] = useState<ReviewProgress>({});
  useEffect(() => {
    let known: ReviewProgress = {};
    let viewBefore: ViewBefore | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let cancelled = false;

    function update(changes: ReviewProgress): void {
      known = { ...known, ...changes };
      setProgress(known);
    }
    async function fetchMore(): Promise<void> {
      const state = known.state ?? (await fetchSeatedTable(id, isPlayer));
      const method = (known.review?.status ?? "none") === "none" ? "POST" : "GET";
      const query = { offset: known.scenes?.length, ...(renew && { renew }) };
      const answer = await api(method, "/games/{id}/review", { path: { id }, query });
      // A restarted server does not know the count at first, and the graph must keep its scale.
      const count = answer.decision_count ?? known.review?.decision_count ?? null;
      const review = { ...answer, decision_count: count };
      if (!viewBefore) update({ state, review });
      const viewOf = viewBefore ?? (await fetchViews(state));
      viewBefore = viewOf;

      const isWhole = review.status === "done";
      const kept = isWhole ? [] : (known.scenes ?? []);
      const added = (isWhole ? review.decisions : review.decisions_so_far).map(
        (decision, index) => ({ ...decision, index: kept.length + index, view: viewOf(decision) }),
      );
      update({ review, scenes: [...kept, ...added], isWhole, retryError: undefined });
    }
    async function poll(): Promise<void> {
      try {
        await fetchMore();
      } catch (error) {
        if (!isTemporary(error)) return update({ failure: errorMessage(error) });
        update({ retryError: errorMessage(error) });
      }
      if (cancelled || known.isWhole) return;
      timer = setTimeout(poll, known.retryError ? RETRY_MS : POLL_MS);
    }

    void poll();
    return () => {
      cancelled = true;
      clearTimeout(timer);
    };
  }, [id, renew]);
  return progress;
}

/** In an imported game, the viewer counts as sitting where one of their names does. */
async function fetchSeatedTable(id: string, isPlayer: boolean): Promise<TableState> {
  const state = await fetchTable(id);
  return state.imported && isPlayer ? { ...state, seat: await fetchOwnSeat(id) } : state;
}

/** A seat's decisions must be asked for in the game's order, and may be asked for again. */
async function fetchViews({ id, seats }: TableState): Promise<ViewBefore> {
  const sequences = await Promise.all(
    seats.map(({ seat }) => fetchHistory(id, seat).then(viewSequence)),
  );
  const views = new Map<number, View>();
  return ({ seat, move }) => {
    const view = views.get(move) ?? sequences[seat]?.(move) ?? new View();
    views.set(move, view);
    return view;
  };
}

/** Returns a function that gives the view before a move. It must be called with rising moves. */
function viewSequence({ frames, moves = [] }: GameHistory): (move: number) => View {
  let view = new View();
  let next = 0;
  return (move) => {
    const first = next;
    while ((moves[next] ?? move) < move) next++;
    view = view.after(frames.slice(first, next).flat());
    return view;
  };
}
