import type { LogEntry } from "../../shell/game";
import type { View } from "../../shell/view";
import { landOf } from "./land";
import { Tile } from "./Tile";
import { counted, listed } from "./words";

/** One entry for each tile that was laid or discarded. */
export function log(view: View): LogEntry[] {
  const { drawn, scorings } = landOf(view);
  return drawn
    .filter(({ seat, laid, discarded }) => seat !== null && (laid || discarded))
    .map(({ index, face, seat, discarded }, turn) => {
      const scored = scorings
        .filter(({ after, final }) => after === index && !final)
        .map(({ type, points }) => `${type} ${points}`);
      return {
        round: turn + 1,
        seat: seat ?? 0,
        text: [face.kind.name, ...(discarded ? ["fitted nowhere"] : scored)].join(" · "),
        picture: <Tile face={face} size={28} lazy />,
        scores: scored.length > 0,
      };
    });
}

export function toAct(view: View): number[] {
  const { current } = landOf(view);
  return current === null ? [] : [current];
}

export function notice(view: View): string | null {
  const { extraTurn, tilesLeft, inHand } = landOf(view);
  if (extraTurn) return "A second turn, thanks to the builder";
  return inHand && tilesLeft === 0 ? "The last tile" : null;
}

export function describeEnding(_ending: string, view: View): string {
  const scores = landOf(view).players.map(({ score }) => score);
  const [top = 0, ...others] = scores.sort((one, other) => other - one);
  const beaten = others.filter((score) => score < top).map(String);
  return `with ${counted(top, "point")}${beaten.length > 0 ? ` to ${listed(beaten)}` : ""}`;
}
