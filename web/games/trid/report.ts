import type { LogEntry } from "../../shell/game";
import type { View } from "../../shell/view";
import { readMoves, readPosition, seatOf } from "./position";

export function log(view: View): LogEntry[] {
  return readMoves(view).map(({ number, colour, short }) => ({
    round: number,
    seat: seatOf(colour),
    text: short,
  }));
}

export function toAct(view: View): number[] {
  const status = statusOf(view);
  return status === "ongoing" || status === "choose" ? [seatOf(readPosition(view).turn)] : [];
}

export function notice(view: View): string | null {
  const status = statusOf(view);
  const { check } = readPosition(view);
  if (status === "choose") {
    return check ? "Check, and an uncovered pawn promotes first" : "An uncovered pawn promotes";
  }
  return status === "ongoing" && check ? "Check" : null;
}

export function describeEnding(ending: string, view: View): string {
  switch (ending) {
    case "dead":
      return "with only the two kings left";
    case "fifty":
      return "by the fifty-move rule";
    case "repetition":
      return describeRepetition(view);
    default:
      return `by ${ending}`;
  }
}

function describeRepetition(view: View): string {
  const moves = readMoves(view);
  const times = (view.one("TridGame")?.all("repeatedAt") ?? [])
    .map(Number)
    .sort((one, other) => one - other)
    .map((index) => {
      const move = moves.find((move) => move.index === index);
      if (!move) return "at the start";
      return `after ${move.number}${move.colour === "white" ? "." : "…"}\u00a0${move.short}`;
    });
  if (times.length === 0) return "by repetition";
  return `by repetition: the same position stood ${new Intl.ListFormat("en-GB").format(times)}`;
}

function statusOf(view: View): string | undefined {
  return view.one("TridGame")?.get("status");
}
