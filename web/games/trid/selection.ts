import { type Action, type Place, victimOf } from "./action";
import { isPin, type Pin, type Square } from "./geometry";
import { boardOn, type Man, manOn, menAboard, type Position } from "./position";

/** Something to click: a square, a board's handle, or a pin as a board's destination. */
export interface Spot {
  type: "square" | "handle" | "pin";
  place: Place;
}

export type Target = "move" | "capture" | "castle";

/** A position in which the viewer is to act. */
export interface Turn {
  position: Position;
  actions: readonly Action[];
  selected: Place | null;
}

/** What a click comes to. The selection is dropped unless `select` names one. */
export interface Outcome {
  select?: Place;
  say?: string;
  send?: string;
  /** The actions between which the viewer must pick. */
  promote?: readonly Action[];
}

/** Where the selected man or board can go. Castling is offered on the rook too. */
export function targetsOf({ position, actions, selected }: Turn): Map<Place, Target> {
  const targets = new Map<Place, Target>();
  for (const action of actions.filter(({ from }) => from === selected)) {
    targets.set(action.to, victimOf(position, action) ? "capture" : "move");
    if (action.rook) targets.set(action.rook.from, "castle");
  }
  return targets;
}

export function click(turn: Turn, { type, place }: Spot): Outcome {
  if (type === "square") return clickSquare(turn, place);
  if (type === "handle") return clickHandle(turn, place);
  if (turn.selected && isPin(turn.selected)) return move(turn, turn.selected, place);
  return { say: `No attack board stands on ${place}. To move one, pick it up by its handle.` };
}

/** An illegal move is sent as well, since only the server can name what is wrong with it. */
export function move({ actions }: Turn, from: Place, to: Place): Outcome {
  const matches = actions.filter(
    (action) => action.from === from && (action.to === to || action.rook?.from === to),
  );
  return matches.length > 1 ? { promote: matches } : { send: matches[0]?.text ?? `${from}-${to}` };
}

function clickSquare(turn: Turn, square: Square): Outcome {
  const { position, selected } = turn;
  if (square === selected) return {};
  const man = manOn(position, square);
  if (man?.colour === position.turn && !targetsOf(turn).has(square)) return selectMan(turn, man);
  if (selected && !isPin(selected)) return move(turn, selected, square);
  if (selected) return { say: "An attack board moves to a free pin, not to a square." };
  if (man)
    return { say: `That ${man.kind} is your opponent's. You play the ${position.turn} men.` };
  return { say: `${square} is empty. First pick one of your men, or a board by its handle.` };
}

function selectMan(turn: Turn, { kind, square }: Man): Outcome {
  if (canMove(turn, square)) return { select: square };
  const say = turn.position.check
    ? `You are in check, and no move of the ${kind} on ${square} gets you out of it.`
    : `The ${kind} on ${square} has no legal move. Try a square to learn why.`;
  return { select: square, say };
}

function clickHandle(turn: Turn, pin: Pin): Outcome {
  const { position, selected } = turn;
  if (pin === selected) return {};
  if (canMove(turn, pin)) return { select: pin };
  if (selected && isPin(selected)) return move(turn, selected, pin);

  const [passenger, ...others] = menAboard(position, pin);
  const board = `The board on ${pin}`;
  if (others.length > 0) {
    const count = ["two", "three", "four"][others.length - 1];
    return { say: `${board} holds ${count} men. A board can carry only one.` };
  }
  if (passenger && passenger.colour !== position.turn) {
    return { say: `${board} carries your opponent's ${passenger.kind}, so you cannot move it.` };
  }
  if (!passenger && boardOn(position, pin)?.owner !== position.turn) {
    return { say: `${board} is your opponent's. You can move it only with your own passenger.` };
  }
  const say = position.check
    ? `You are in check, and no move of the board on ${pin} gets you out of it.`
    : `${board} has no legal move. Try a pin to learn why.`;
  return { select: pin, say };
}

function canMove({ actions }: Turn, place: Place): boolean {
  return actions.some(({ from }) => from === place);
}
