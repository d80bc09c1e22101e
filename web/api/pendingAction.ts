import { stash, stashed } from "../ui/tabStorage";
import type { State } from "./client";

/** An answer on its way. It outlives a reload, so that the same turn is not played a second way. */
export interface Pending {
  seat: State["seat"];
  prompt: number;
  action: string;
}

/** Each seat counts its own prompts, and a tab changes its seat when somebody else logs in. */
export function isAwaited(answer: Pending, { seat, prompt }: State): boolean {
  return answer.seat === seat && answer.prompt === prompt?.id;
}

export function loadPending(game: string): Pending | null {
  return stashed(`pending.${game}`);
}

export function savePending(game: string, pending: Pending | null): void {
  stash(`pending.${game}`, pending);
}
