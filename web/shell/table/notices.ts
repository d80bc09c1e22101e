import type { State } from "../api";
import { duration } from "../words";
import type { TableNotice } from "./affairs";
import { nameOf } from "./sitting";

/** Null for a kind that this page does not know. */
export function noticeText({ kind, seat, length }: TableNotice, state: State): string | null {
  const own = seat !== null && seat === state.seat;
  const who = own ? "You" : nameOf(state, seat ?? 0);
  const them = own ? "you" : "them";
  const texts: Record<string, string> = {
    downtime: `The server was away for ${duration(length)}. No clock was charged for that.`,
    pause: "The game was paused.",
    resume: `The game went on after a pause of ${duration(length)}.`,
    timeout: `${who} ran out of time, and a move was made for ${them}.`,
    stand_in: `${who} ran out of time again, so a bot stands in for ${them}.`,
    return: `${who} came back to the table.`,
    resign: `${who} resigned. A bot finishes the game for ${them}.`,
    takeback: `${who} took a move back.`,
    takeback_declined: `${who} declined the takeback.`,
    pause_declined: `${who} declined the pause.`,
    rematch: `${who} offered a rematch.`,
  };
  return texts[kind] ?? null;
}
