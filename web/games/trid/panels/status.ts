import type { View } from "../../../api/view";
import { memoize } from "../../../api/viewProperties";
import type { LogEntry } from "../../../app/game";
import { formatList } from "../../../i18n/format";
import { t } from "../locales";
import { seatOf } from "../model/piece";
import { type Move, readMoves, readPosition } from "../model/view";

export const log = memoize((view: View): LogEntry[] => readMoves(view).map(entryOf));

export const logLength = (view: View): number => view.count("Move");

const entryOf = memoize(
  ({ number, colour, short }: Move): LogEntry => ({
    round: number,
    seat: seatOf(colour),
    text: short,
  }),
);

export function toAct(view: View): number[] {
  const status = statusOf(view);
  return status === "ongoing" || status === "choose" ? [seatOf(readPosition(view).turn)] : [];
}

export function notice(view: View): string | null {
  const status = statusOf(view);
  const { check } = readPosition(view);
  if (status === "choose") {
    return check
      ? t("Check, and an uncovered pawn promotes first")
      : t("An uncovered pawn promotes");
  }
  return status === "ongoing" && check ? t("Check") : null;
}

export function describeEnding(ending: string, view: View): string {
  switch (ending) {
    case "checkmate":
      return t("by checkmate");
    case "stalemate":
      return t("by stalemate");
    case "dead":
      return t("with only the two kings left");
    case "fifty":
      return t("by the fifty-move rule");
    case "repetition":
      return describeRepetition(view);
    default:
      return ending;
  }
}

function describeRepetition(view: View): string {
  const moves = readMoves(view);
  const times = (view.one("TridGame")?.all("repeatedAt") ?? [])
    .map(Number)
    .sort((one, other) => one - other)
    .map((index) => {
      const move = moves.find((move) => move.index === index);
      if (!move) return t("at the start");
      const dots = move.colour === "white" ? "." : "…";
      return t("after {move}", { move: `${move.number}${dots}\u00a0${move.short}` });
    });
  if (times.length === 0) return t("by repetition");
  return t("by repetition: the same position stood {times}", { times: formatList(times) });
}

function statusOf(view: View): string | undefined {
  return view.one("TridGame")?.get("status");
}
