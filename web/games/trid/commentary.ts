import type { Commentary, Notes } from "../../shell/game";
import type { View } from "../../shell/view";
import { capital } from "../../shell/words";
import { isChoice, parseAction, victimOf } from "./action";
import { isPin } from "./geometry";
import { manOn, readMoves, readPosition } from "./position";

export const commentary: Commentary = {
  moment,
  describe,
  fault,
  columns: [
    { note: "mate in", title: "Mates in", meaning: "moves to a forced win", write: String },
    { note: "mated in", title: "Mated in", meaning: "moves to a forced loss", write: String },
  ],
  balance: { clear: 3, decisive: 9.55 },
};

function fault(played: Notes, best: Notes): string | null {
  if (played["mated in"] && !best["mated in"]) return `allows mate in ${played["mated in"]}`;
  return best["mate in"] && !played["mate in"] ? `misses mate in ${best["mate in"]}` : null;
}

function moment(view: View): string {
  const last = readMoves(view).at(-1);
  const isNew = last?.colour === "black" && readPosition(view).turn === "white";
  return `Move ${(last?.number ?? 1) + Number(isNew)}`;
}

function describe(text: string, view: View): string {
  const position = readPosition(view);
  const action = parseAction(text, position.turn);
  const { from, to, promotion } = action;
  if (action.rook) return `Castle on the ${text === "O-O" ? "king" : "queen"}'s side`;
  if (isChoice(action)) return `Pawn ${from} becomes a ${promotion}`;
  const promoting = promotion ? `, making a ${promotion}` : "";
  if (isPin(from)) return `Board ${from} ${from === to ? "turns" : `to ${to}`}${promoting}`;
  const victim = victimOf(position, action);
  const mover = capital(manOn(position, from)?.kind ?? "man");
  return `${mover} ${from} ${victim ? `takes ${victim.kind}` : "to"} ${to}${promoting}`;
}
