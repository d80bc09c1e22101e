import type { TableState } from "../../../api/types";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { nameOf, namesOf, sharesDevice } from "../seats";
import { seatInfoOf } from "../tableInfo";
import { offerAt, offerLine } from "./offers";

export interface StatusLine {
  headline: string;
  detail: string | null;
  /** Whether the headline changes with every move, and so is not read out. */
  routine?: boolean;
}

/** The status of a game in progress. `late` is whether the days for a move have run out. */
export function playLine(table: LiveTable, late: boolean): StatusLine {
  const { state, stream, game, info } = table;
  const { absent } = seatInfoOf(stream.view, state.seat);
  if (stream.pending) return { headline: t("Sending your move…"), detail: null, routine: true };
  if (absent === "resigned")
    return { headline: t("You have resigned"), detail: t("A bot finishes the game for you") };
  if (absent) return { headline: t("A bot stands in for you"), detail: t("You ran out of time") };

  const offer = offerAt(table);
  const offered = offer && offerLine(offer, state);
  if (info.pausedAt !== null)
    return { headline: t("Paused"), detail: offered ?? resumeLine(table) };

  const awaited = game.toAct(stream.view);
  const notice = game.notice(stream.view);
  const overdue =
    late && (state.prompt ? t("You are out of time: move now") : t("Their time is up"));
  if (!state.prompt && awaited.length === 0)
    return { headline: notice ?? t("Waiting"), detail: joined(offered, overdue), routine: true };
  return {
    headline: state.prompt
      ? yourMove(state)
      : t("Waiting for {names}", { names: namesOf(state, awaited) }),
    detail: joined(notice, offered, overdue),
    routine: !state.prompt,
  };
}

function yourMove(state: TableState): string {
  return sharesDevice(state)
    ? t("Your move, {name}", { name: nameOf(state, state.seat ?? 0) })
    : t("Your move");
}

export function cannotActReason({ state, stream, info }: LiveTable, isPast: boolean): string {
  if (state.imported) return t("This is a replay. Step through it with the arrows.");
  if (state.status === "finished") return t("The game is over. Step through it with the arrows.");
  if (state.seat === null) return t("You are watching this game.");
  if (isPast) return t("This is an earlier position. Go back to live to move.");
  if (seatInfoOf(stream.view, state.seat).absent === "resigned") return t("You have resigned.");
  if (info.pausedAt !== null) return t("The game is paused.");
  return stream.pending ? t("Your move is still on its way.") : t("It is not your turn.");
}

function resumeLine({ state, info: { resumeOffer } }: LiveTable): string {
  if (resumeOffer.length === 0) return t("The clocks stand still");
  if (resumeOffer.some((seat) => seat === state.seat)) return t("You are ready to go on");
  return t("{count, plural, one {{names} is ready to go on} other {{names} are ready to go on}}", {
    names: namesOf(state, resumeOffer),
    count: resumeOffer.length,
  });
}

function joined(...sentences: (string | null | undefined | false)[]): string | null {
  return sentences.filter(Boolean).join(" · ") || null;
}
