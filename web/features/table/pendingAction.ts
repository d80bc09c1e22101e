import type { TableState } from "../../api/types";
import { readStored, writeStored } from "../../ui/storage";

/** An answer on its way. It outlives a reload, so that the same turn is not played a second way. */
export interface PendingAction {
  seat: TableState["seat"];
  prompt: number;
  action: string;
}

/** Each seat counts its own prompts, and a tab changes its seat when somebody else logs in. */
export function answersCurrentPrompt(answer: PendingAction, { seat, prompt }: TableState): boolean {
  return answer.seat === seat && answer.prompt === prompt?.id;
}

export function loadPending(game: string): PendingAction | null {
  return readStored("sessionStorage", `pending.${game}`);
}

export function savePending(game: string, pending: PendingAction | null): void {
  writeStored("sessionStorage", `pending.${game}`, pending);
}
