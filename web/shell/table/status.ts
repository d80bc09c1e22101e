import type { State } from "../api";
import type { GameModule } from "../game";
import type { View } from "../view";
import { attendanceOf } from "./affairs";
import { nameOf, namesOf, type Sitting } from "./sitting";

export interface StatusLine {
  headline: string;
  detail: string | null;
}

/** An offer that stands. The commands `accept_KIND` and `decline_KIND` answer it. */
export interface Offer {
  kind: "takeback" | "draw" | "pause";
  seats: number[];
}

const OFFER_WORDS = {
  takeback: { own: "You have asked to take a move back", other: "asks to take a move back" },
  draw: { own: "You have offered a draw", other: "offers a draw" },
  pause: { own: "You have asked for a pause", other: "asks for a pause" },
};

/** Endings that are the table's doing, and not the rules'. */
const ENDINGS: Record<string, string> = {
  resignation: "by resignation",
  agreement: "by agreement",
  timeout: "on time",
};

/** The ending of an imported game whose record stops before the game does. */
const UNFINISHED = "unfinished";

const ABORTS: Record<string, StatusLine> = {
  cancelled: { headline: "Table cancelled", detail: "Its host called it off before it began." },
  declined: { headline: "Invitation declined", detail: "The invited player did not want to play." },
  expired: { headline: "Table expired", detail: "Its seats were not all taken in time." },
  operator: {
    headline: "Game aborted",
    detail: "This server's operator ended it. It has no result, and changes no rating.",
  },
};

/** The offer that comes first for the viewer: one to answer, or else one of their own. */
export function offerAt({ affairs, state }: Sitting): Offer | undefined {
  const { takebackOffer, drawOffer, pauseOffer, pausedAt } = affairs;
  const all: Offer[] = [
    // No move is taken back during a pause.
    { kind: "takeback", seats: takebackOffer === null || pausedAt ? [] : [takebackOffer] },
    { kind: "draw", seats: drawOffer === null ? [] : [drawOffer] },
    { kind: "pause", seats: pauseOffer },
  ];
  const standing = all.filter(({ seats }) => seats.length > 0);
  return standing.find((offer) => !isOwn(offer, state)) ?? standing.at(-1);
}

export function isOwn({ seats }: Offer, { seat }: State): boolean {
  return seat !== null && seats.includes(seat);
}

/** Who must do what in a game that goes on. `late` is whether the days for a move have run out. */
export function playLine(sitting: Sitting, late: boolean): StatusLine {
  const { state, live, game, affairs } = sitting;
  const { absent } = attendanceOf(live.view, state.seat);
  if (live.pending) return { headline: "Sending your move…", detail: null };
  if (absent === "resigned")
    return { headline: "You have resigned", detail: "A bot finishes the game for you" };
  if (absent) return { headline: "A bot stands in for you", detail: "You ran out of time" };

  const offer = offerAt(sitting);
  const offered = offer && offerLine(offer, state);
  if (affairs.pausedAt !== null)
    return { headline: "Paused", detail: offered ?? resumeLine(sitting) };

  const awaited = game.toAct(live.view);
  const notice = game.notice(live.view);
  const overdue = late && (state.prompt ? "You are out of time: move now" : "Their time is up");
  if (!state.prompt && awaited.length === 0)
    return { headline: notice ?? "Waiting", detail: joined(offered, overdue) };
  return {
    headline: state.prompt ? "Your move" : `Waiting for ${namesOf(state, awaited)}`,
    detail: joined(notice, offered, overdue),
  };
}

export function endLine(state: State, view: View, game: GameModule): StatusLine {
  const ending = state.ending ?? "";
  if (ending === UNFINISHED)
    return { headline: "Unfinished", detail: "The record stops before the end" };
  const detail = ENDINGS[ending] ?? game.describeEnding(ending, view);
  if (state.seats.length === 1) return { headline: `${nameOf(state, 0)} finishes`, detail };
  const winner = state.results?.find(({ result }) => result === "win")?.seat;
  const sharers = state.results?.filter(({ result }) => result === "draw") ?? [];
  if (winner === undefined && sharers.length < state.seats.length) {
    const seats = sharers.map(({ seat }) => seat);
    return { headline: `${namesOf(state, seats)} share the win`, detail };
  }
  if (winner === undefined) return { headline: "Drawn", detail };
  if (attendanceOf(view, winner).absent === "resigned")
    return { headline: `The bot in ${nameOf(state, winner)}'s seat wins`, detail };
  return { headline: winner === state.seat ? "You win" : `${nameOf(state, winner)} wins`, detail };
}

export function abortLine({ ending }: State): StatusLine {
  return ABORTS[ending ?? ""] ?? { headline: "Game aborted", detail: "It has no result." };
}

/** Whether the game ended in a position from which it could have gone on. */
export function wasCutShort({ ending }: State): boolean {
  return ending === UNFINISHED || (ending ?? "") in ENDINGS;
}

export function whyIdle({ state, live, affairs }: Sitting, looksBack: boolean): string {
  if (state.imported) return "This is a replay. Step through it with the arrows.";
  if (state.status === "finished") return "The game is over. Step through it with the arrows.";
  if (state.seat === null) return "You are watching this game.";
  if (looksBack) return "This is an earlier position. Go back to live to move.";
  if (attendanceOf(live.view, state.seat).absent === "resigned") return "You have resigned.";
  if (affairs.pausedAt !== null) return "The game is paused.";
  return live.pending ? "Your move is still on its way." : "It is not your turn.";
}

function offerLine(offer: Offer, state: State): string {
  const { own, other } = OFFER_WORDS[offer.kind];
  return isOwn(offer, state) ? own : `${nameOf(state, offer.seats[0] ?? 0)} ${other}`;
}

function resumeLine({ state, affairs: { resumeOffer } }: Sitting): string {
  if (resumeOffer.length === 0) return "The clocks stand still";
  if (resumeOffer.some((seat) => seat === state.seat)) return "You are ready to go on";
  return `${namesOf(state, resumeOffer)} ${resumeOffer.length > 1 ? "are" : "is"} ready to go on`;
}

function joined(...sentences: (string | null | undefined | false)[]): string | null {
  return sentences.filter(Boolean).join(". ") || null;
}
