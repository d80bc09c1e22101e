import { stash, stashed } from "../stash";

/** An answer on its way. It outlives a reload, so that the same turn is not played a second way. */
export interface Pending {
  prompt: number;
  action: string;
}

export function loadPending(game: string): Pending | null {
  return stashed(`pending.${game}`);
}

export function savePending(game: string, pending: Pending | null): void {
  stash(`pending.${game}`, pending);
}
