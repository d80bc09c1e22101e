import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, errorMessage, isTemporary } from "../../api/client";
import type { Schemas } from "../../api/types";

export type Answer = Schemas["Analysis"];
export type Content = Schemas["StudyContent"];
/** A start, and the actions since. */
export type Position = Omit<Content, "title" | "comment" | "nodes">;

/** In milliseconds. Each search is shown until the next, deeper one has finished. */
const SEARCHES = [100, 300, 900];
const DEEPEST_SEARCH = 5000;
/** Somebody who steps through a game is not kept waiting for searches that they will not see. */
const SETTLE_MS = 120;
const RETRY_MS = 3000;
const MOST_KEPT = 300;

export function positionAfter(
  { title, comment, nodes, ...start }: Content,
  actions: readonly string[],
): Position {
  return { ...start, actions: [...start.actions, ...actions] };
}

interface Shown {
  key: string;
  board: Answer;
}

export interface Boards {
  /** The latest board. Unless it `isCurrent`, it is that of an earlier position. */
  board: Answer | null;
  isCurrent: boolean;
  failure: string | null;
  /** Plays an action in the current position, and gives it in its canonical form. */
  play(action: string): Promise<{ action: string; label: string }>;
}

/** Asks the server for the view and the legal actions of a position. */
export function useBoards(position: Position): Boards {
  const key = JSON.stringify(position);
  const known = useRef(new Map<string, Answer>()).current;
  const [latest, setLatest] = useState<Shown | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  function keep(of: Position, board: Answer): void {
    if (known.size >= MOST_KEPT) known.clear();
    known.set(JSON.stringify(of), board);
  }
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      const board =
        known.get(key) ?? (await api("POST", "/analysis", { body: { ...position, think_ms: 0 } }));
      keep(position, board);
      if (isCurrent) setLatest({ key, board });
    }
    setFailure(null);
    load().catch((error) => isCurrent && setFailure(errorMessage(error)));
    return () => {
      isCurrent = false;
    };
  }, [key]);

  async function play(action: string) {
    const after = (last: string) => ({ ...position, actions: [...position.actions, last] });
    const board = await api("POST", "/analysis", { body: { ...after(action), think_ms: 0 } });
    const step = board.last ?? { action, label: action };
    keep(after(step.action), board);
    return step;
  }
  const board = known.get(key);
  return { board: board ?? latest?.board ?? null, isCurrent: board !== undefined, failure, play };
}

export interface Search {
  /** Null until the first search of the current position has finished. */
  answer: Answer | null;
  isSearching: boolean;
  failure: string | null;
  /** Null once the deepest search has been asked for. */
  deepen: (() => void) | null;
}

/** Asks the engine for longer and longer searches of a position. With null it rests. */
export function useSearch(position: Position | null): Search {
  const key = JSON.stringify(position);
  const [deepened, setDeepened] = useState<string | null>(null);
  const [state, setState] = useState({
    key,
    answer: null as Answer | null,
    isSearching: false,
    failure: null as string | null,
  });
  const isDeep = deepened === key;

  useEffect(() => {
    if (!position) return;
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout>;
    const update = (changes: Partial<typeof state>) =>
      setState((before) => ({
        ...before,
        ...(before.key !== key && { answer: null }),
        key,
        failure: null,
        ...changes,
      }));
    async function search([think_ms, ...later]: readonly number[]): Promise<void> {
      try {
        const answer = await api("POST", "/analysis", { body: { ...position, think_ms } });
        if (!isCurrent) return;
        update({ answer, isSearching: later.length > 0 });
        if (later.length > 0) await search(later);
      } catch (error) {
        if (!isCurrent) return;
        update({ failure: errorMessage(error), isSearching: false });
        if (isTemporary(error) || (error instanceof ApiError && error.code === "rate_limited"))
          timer = setTimeout(search, RETRY_MS, [think_ms, ...later]);
      }
    }
    update({ isSearching: true });
    timer = setTimeout(search, SETTLE_MS, isDeep ? [DEEPEST_SEARCH] : SEARCHES);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, isDeep]);

  const current =
    position && state.key === key
      ? state
      : { answer: null, isSearching: position !== null, failure: null };
  return { ...current, deepen: isDeep ? null : () => setDeepened(key) };
}
