import type { State } from "../api";
import type { GameModule } from "../game";
import { t } from "../phrases";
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

/** Endings that are the table's doing, and not the rules'. */
const ENDINGS: Record<string, () => string> = {
  resignation: () => t("by resignation"),
  agreement: () => t("by agreement"),
  timeout: () => t("on time"),
};

/** The ending of an imported game whose record stops before the game does. */
const UNFINISHED = "unfinished";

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
  if (live.pending) return { headline: t("Sending your move…"), detail: null };
  if (absent === "resigned")
    return { headline: t("You have resigned"), detail: t("A bot finishes the game for you") };
  if (absent) return { headline: t("A bot stands in for you"), detail: t("You ran out of time") };

  const offer = offerAt(sitting);
  const offered = offer && offerLine(offer, state);
  if (affairs.pausedAt !== null)
    return { headline: t("Paused"), detail: offered ?? resumeLine(sitting) };

  const awaited = game.toAct(live.view);
  const notice = game.notice(live.view);
  const overdue =
    late && (state.prompt ? t("You are out of time: move now") : t("Their time is up"));
  if (!state.prompt && awaited.length === 0)
    return { headline: notice ?? t("Waiting"), detail: joined(offered, overdue) };
  return {
    headline: state.prompt
      ? t("Your move")
      : t("Waiting for {names}", { names: namesOf(state, awaited) }),
    detail: joined(notice, offered, overdue),
  };
}

export function endLine(state: State, view: View, game: GameModule): StatusLine {
  const ending = state.ending ?? "";
  if (ending === UNFINISHED)
    return { headline: t("Unfinished"), detail: t("The record stops before the end") };
  const detail = ENDINGS[ending]?.() ?? game.describeEnding(ending, view);
  if (state.seats.length === 1)
    return { headline: t("{name} finishes", { name: nameOf(state, 0) }), detail };
  const winner = state.results?.find(({ result }) => result === "win")?.seat;
  const sharers = state.results?.filter(({ result }) => result === "draw") ?? [];
  if (winner === undefined && sharers.length < state.seats.length) {
    const seats = sharers.map(({ seat }) => seat);
    return { headline: t("{names} share the win", { names: namesOf(state, seats) }), detail };
  }
  if (winner === undefined) return { headline: t("Drawn"), detail };
  const name = nameOf(state, winner);
  if (attendanceOf(view, winner).absent === "resigned")
    return { headline: t("The bot in {name}'s seat wins", { name }), detail };
  return { headline: winner === state.seat ? t("You win") : t("{name} wins", { name }), detail };
}

export function abortLine({ ending }: State): StatusLine {
  const lines: Record<string, StatusLine> = {
    cancelled: {
      headline: t("Table cancelled"),
      detail: t("Its host called it off before it began."),
    },
    declined: {
      headline: t("Invitation declined"),
      detail: t("The invited player did not want to play."),
    },
    expired: { headline: t("Table expired"), detail: t("Its seats were not all taken in time.") },
    operator: {
      headline: t("Game aborted"),
      detail: t("This server's operator ended it. It has no result, and changes no rating."),
    },
  };
  return lines[ending ?? ""] ?? { headline: t("Game aborted"), detail: t("It has no result.") };
}

/** Whether the game ended in a position from which it could have gone on. */
export function wasCutShort({ ending }: State): boolean {
  return ending === UNFINISHED || (ending ?? "") in ENDINGS;
}

export function whyIdle({ state, live, affairs }: Sitting, looksBack: boolean): string {
  if (state.imported) return t("This is a replay. Step through it with the arrows.");
  if (state.status === "finished") return t("The game is over. Step through it with the arrows.");
  if (state.seat === null) return t("You are watching this game.");
  if (looksBack) return t("This is an earlier position. Go back to live to move.");
  if (attendanceOf(live.view, state.seat).absent === "resigned") return t("You have resigned.");
  if (affairs.pausedAt !== null) return t("The game is paused.");
  return live.pending ? t("Your move is still on its way.") : t("It is not your turn.");
}

function offerLine(offer: Offer, state: State): string {
  const own = isOwn(offer, state);
  const name = nameOf(state, offer.seats[0] ?? 0);
  switch (offer.kind) {
    case "takeback":
      return own
        ? t("You have asked to take a move back")
        : t("{name} asks to take a move back", { name });
    case "draw":
      return own ? t("You have offered a draw") : t("{name} offers a draw", { name });
    case "pause":
      return own ? t("You have asked for a pause") : t("{name} asks for a pause", { name });
  }
}

function resumeLine({ state, affairs: { resumeOffer } }: Sitting): string {
  if (resumeOffer.length === 0) return t("The clocks stand still");
  if (resumeOffer.some((seat) => seat === state.seat)) return t("You are ready to go on");
  return t("{names} is ready to go on|{names} are ready to go on", {
    names: namesOf(state, resumeOffer),
    count: resumeOffer.length,
  });
}

function joined(...sentences: (string | null | undefined | false)[]): string | null {
  return sentences.filter(Boolean).join(" · ") || null;
}
