import { useState } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { answersCurrentPrompt, type PendingAction } from "../pendingAction";

/** A move that is on the board, but is not sent until the player confirms it. */
export interface Draft {
  action: string | null;
  /** Keeps an action as the draft if it needs confirmation, and else sends it at once. */
  act(action: string): void;
  /** The same for the board, which may have had the action confirmed already. */
  actOnBoard(action: string): void;
  confirm(): void;
  cancel(): void;
}

export function useDraft(
  { state, game, showMessage }: LiveTable,
  confirmsMoves: boolean,
  send: (action: string) => void,
): Draft {
  const { seat, prompt } = state;
  const [draft, setDraft] = useState<PendingAction | null>(null);
  // A draft expires with its prompt, as after a takeback or a time-out.
  const action = draft && answersCurrentPrompt(draft, state) ? draft.action : null;

  function take(chosen: string, confirmed = false): void {
    showMessage(null);
    const isChoice = prompt?.actions.includes(chosen) && prompt.actions.length > 1;
    if (confirmsMoves && prompt && isChoice && !confirmed)
      setDraft({ seat, prompt: prompt.id, action: chosen });
    else send(chosen);
  }
  function confirm(): void {
    setDraft(null);
    if (action !== null) send(action);
  }
  return {
    action,
    act: (chosen) => take(chosen),
    actOnBoard: (chosen) => take(chosen, game.confirmsItself?.(chosen)),
    confirm,
    cancel: () => setDraft(null),
  };
}
