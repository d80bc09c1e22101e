import type { Commentary } from "../../shell/game";
import type { View } from "../../shell/view";
import { capital } from "../../shell/words";
import { isChoice, parseAction, victimOf } from "./action";
import { isPin } from "./geometry";
import { manOn, readMoves, readPosition } from "./position";

export const commentary: Commentary = { moment, describe, balance: { clear: 3, decisive: 50 } };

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
