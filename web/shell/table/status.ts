import type { State } from "../api";
import type { GameModule } from "../game";
import type { View } from "../view";
import type { Live } from "./connection";

export interface StatusLine {
  headline: string;
  detail: string | null;
}

/** The seat that has offered a draw. */
export function drawOffer(view: View): number | null {
  const seat = view.one("Table")?.get("drawOffer");
  return seat === undefined ? null : Number(seat);
}

/** Who must do what, or how the game ended. */
export function statusLine(state: State, live: Live, game: GameModule): StatusLine {
  if (state.status === "waiting") return { headline: "Waiting for players", detail: null };
  if (state.status === "finished") return endLine(state, live.view, game);
  if (live.pending) return { headline: "Sending your move…", detail: null };

  const names = game.toAct(live.view).map((seat) => nameOf(state, seat));
  const notice = game.notice(live.view);
  if (!state.prompt && names.length === 0) return { headline: notice ?? "Waiting", detail: null };
  const offer = drawOffer(live.view);
  const offered =
    offer !== null &&
    (offer === state.seat ? "You have offered a draw" : `${nameOf(state, offer)} offers a draw`);
  return {
    headline: state.prompt ? "Your move" : `Waiting for ${names.join(", ")}`,
    detail: [notice, offered].filter(Boolean).join(". ") || null,
  };
}

export function endLine(state: State, view: View, game: GameModule): StatusLine {
  const ending = state.ending ?? "";
  const byPlayers = ending === "resignation" || ending === "agreement";
  const detail = byPlayers ? `by ${ending}` : game.describeEnding(ending, view);
  const winner = state.results?.find(({ result }) => result === "win")?.seat;
  const sharers = state.results?.filter(({ result }) => result === "draw") ?? [];
  if (winner === undefined && sharers.length < state.seats.length) {
    const names = new Intl.ListFormat("en-GB").format(
      sharers.map(({ seat }) => nameOf(state, seat)),
    );
    return { headline: `${names} share the win`, detail };
  }
  if (winner === undefined) return { headline: "Drawn", detail };
  return { headline: winner === state.seat ? "You win" : `${nameOf(state, winner)} wins`, detail };
}

export function whyIdle(state: State, live: Live, looksBack: boolean): string {
  if (state.status === "finished") return "The game is over. Step through it with the arrows.";
  if (state.seat === null) return "You are watching this game.";
  if (looksBack) return "This is an earlier position. Go back to live to move.";
  return live.pending ? "Your move is still on its way." : "It is not your turn.";
}

/** Isolated, so that a name written right to left does not turn the sentence round. */
function nameOf(state: State, seat: number): string {
  return `\u2068${state.seats[seat]?.name}\u2069`;
}
