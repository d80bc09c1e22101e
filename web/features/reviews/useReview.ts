import { useEffect, useState } from "preact/hooks";
import { api, errorMessage, isTemporary } from "../../api/client";
import type { Schemas, TableState } from "../../api/types";
import { View } from "../../api/view";
import { fetchHistory, fetchTable, type GameHistory } from "../table/api";

const POLL_MS = 1000;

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
  /** Comes last, once the review is done. */
  scenes?: Scene[];
  /** Why there will be no review. */
  failure?: string;
  /** Why the last request failed, while it is being tried again. */
  retryError?: string;
}

/** Requests a game's review and polls until it is done, also across lost links and restarts. */
export function useReview(id: string): ReviewProgress {
  const [progress, setProgress] = useState<ReviewProgress>({});
  useEffect(() => {
    let known: ReviewProgress = {};
    let timer: ReturnType<typeof setTimeout> | undefined;
    let cancelled = false;

    function update(changes: ReviewProgress): void {
      known = { ...known, ...changes };
      setProgress(known);
    }
    async function poll(): Promise<void> {
      try {
        const state = known.state ?? (await fetchTable(id));
        const method = (known.review?.status ?? "none") === "none" ? "POST" : "GET";
        const review = await api(method, "/games/{id}/review", { path: { id } });
        update({ state, review, retryError: undefined });
        if (review.status === "done") return update({ scenes: await scenesOf(state, review) });
      } catch (error) {
        if (!isTemporary(error)) return update({ failure: errorMessage(error) });
        update({ retryError: errorMessage(error) });
      }
      if (!cancelled) timer = setTimeout(poll, POLL_MS);
    }

    void poll();
    return () => {
      cancelled = true;
      clearTimeout(timer);
    };
  }, [id]);
  return progress;
}

async function scenesOf({ id, seats }: TableState, { decisions }: Review): Promise<Scene[]> {
  const sequences = await Promise.all(
    seats.map(({ seat }) => fetchHistory(id, seat).then(viewSequence)),
  );
  return decisions.map((decision, index) => ({
    ...decision,
    index,
    view: sequences[decision.seat]?.(decision.move) ?? new View(),
  }));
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
