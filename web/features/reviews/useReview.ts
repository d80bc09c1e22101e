import { useEffect, useState } from "preact/hooks";
import { api, errorMessage, isTemporary } from "../../api/client";
import type { Schemas, TableState } from "../../api/types";
import { View } from "../../api/view";
import { fetchHistory, fetchTable, type GameHistory } from "../table/api";

const POLL_MS = 1000;

export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

/** A decision, its place among all, and what its seat could see. */
export interface Scene extends Decision {
  index: number;
  view: View;
}

export interface Report {
  state?: TableState;
  review?: Review;
  /** Comes last, once the review is done. */
  scenes?: Scene[];
  /** Why there will be no review. */
  failure?: string;
  /** Why the last request failed, while it is being tried again. */
  trouble?: string;
}

/** Asks for a game's review, and follows it through the queue, lost links and restarts. */
export function useReport(id: string): Report {
  const [report, setReport] = useState<Report>({});
  useEffect(() => {
    let known: Report = {};
    let timer: ReturnType<typeof setTimeout> | undefined;
    let left = false;

    function learn(news: Report): void {
      known = { ...known, ...news };
      setReport(known);
    }
    async function ask(): Promise<void> {
      try {
        const state = known.state ?? (await fetchTable(id));
        const method = (known.review?.status ?? "none") === "none" ? "POST" : "GET";
        const review = await api(method, "/games/{id}/review", { path: { id } });
        learn({ state, review, trouble: undefined });
        if (review.status === "done") return learn({ scenes: await scenesOf(state, review) });
      } catch (error) {
        if (!isTemporary(error)) return learn({ failure: errorMessage(error) });
        learn({ trouble: errorMessage(error) });
      }
      if (!left) timer = setTimeout(ask, POLL_MS);
    }

    void ask();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [id]);
  return report;
}

async function scenesOf({ id, seats }: TableState, { decisions }: Review): Promise<Scene[]> {
  const players = await Promise.all(seats.map(({ seat }) => fetchHistory(id, seat).then(player)));
  return decisions.map((decision, index) => ({
    ...decision,
    index,
    view: players[decision.seat]?.(decision.move) ?? new View(),
  }));
}

/** Plays a history forwards: each call gives the view before a later move than the last. */
function player({ frames, moves = [] }: GameHistory): (move: number) => View {
  let view = new View();
  let next = 0;
  return (move) => {
    const first = next;
    while ((moves[next] ?? move) < move) next++;
    view = view.after(frames.slice(first, next).flat());
    return view;
  };
}
