import { useState } from "preact/hooks";
import type { Pending } from "../pending";
import type { Sitting } from "../sitting";

/** A move that is on the board, but is not sent until the player confirms it. */
export interface Draft {
  action: string | null;
  /** Takes the board's action: as the draft, or to send at once. */
  act(action: string): void;
  confirm(): void;
  cancel(): void;
}

export function useDraft(
  { state: { prompt }, game, say }: Sitting,
  wanted: boolean,
  send: (action: string) => void,
): Draft {
  const [held, hold] = useState<Pending | null>(null);
  // It lapses with its prompt, as after a takeback or a time-out.
  const action = held && held.prompt === prompt?.id ? held.action : null;

  function act(chosen: string): void {
    say(null);
    const isChoice = prompt?.actions.includes(chosen) && prompt.actions.length > 1;
    if (wanted && prompt && isChoice && !game.confirmsItself?.(chosen))
      hold({ prompt: prompt.id, action: chosen });
    else send(chosen);
  }
  function confirm(): void {
    hold(null);
    if (action !== null) send(action);
  }
  return { action, act, confirm, cancel: () => hold(null) };
}
