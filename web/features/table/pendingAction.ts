import type { TableState } from "../../api/types";
import { readStored, writeStored } from "../../ui/storage";

/** An action that was sent. It survives a reload, so that a turn is never answered in two ways. */
export interface PendingAction {
  seat: TableState["seat"];
  prompt: number;
  action: string;
}

/** Prompt ids are counted for each seat, and a tab's seat changes if somebody else logs in. */
export function answersCurrentPrompt(answer: PendingAction, { seat, prompt }: TableState): boolean {
  return answer.seat === seat && answer.prompt === prompt?.id;
}

export function loadPending(game: string): PendingAction | null {
  return readStored("sessionStorage", `pending.${game}`);
}

export function savePending(game: string, pending: PendingAction | null): void {
  writeStored("sessionStorage", `pending.${game}`, pending);
}
