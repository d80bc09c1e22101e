import { t } from "../locales";
import { type Action, actionsMatching, type Path, type Place } from "../model/action";
import { isPin, type Pin, type Square } from "../model/geometry";
import { COLOUR_NAMES } from "../model/names";
import { boardOn, capturedBy, type Position, pieceOn, piecesAboard } from "../model/position";

/** Something to click: a square, a board's handle, or a pin as a board's destination. */
export interface Hotspot {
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

/** What a click leads to. The selection is dropped unless `select` names one. */
export interface ClickResult {
  select?: Place;
  message?: string;
  send?: string;
  /** The move to make when the viewer's turn comes. */
  queue?: Path;
  /** The actions between which the viewer must pick. */
  promote?: readonly Action[];
}

/** Where the selected piece or board can go. Castling is offered on the rook too. */
export function targetsOf({ position, actions, selected }: Turn): Map<Place, Target> {
  const targets = new Map<Place, Target>();
  for (const action of actions.filter(({ from }) => from === selected)) {
    targets.set(action.to, capturedBy(position, action) ? "capture" : "move");
    if (action.rook) targets.set(action.rook.from, "castle");
  }
  return targets;
}

export function click(turn: Turn, { type, place }: Hotspot): ClickResult {
  if (type === "square") return clickSquare(turn, place);
  if (type === "handle") return clickHandle(turn, place);
  if (turn.selected && isPin(turn.selected)) return move(turn, turn.selected, place);
  return {
    message: t("No attack board stands on {pin}. To move one, pick it up by its handle.", {
      pin: place,
    }),
  };
}

/** An illegal move is sent as well, since only the server can name what is wrong with it. */
export function move({ actions }: Turn, from: Place, to: Place): ClickResult {
  const matches = actionsMatching(actions, { from, to });
  return matches.length > 1 ? { promote: matches } : { send: matches[0]?.text ?? `${from}-${to}` };
}

function clickSquare(turn: Turn, square: Square): ClickResult {
  const { position, selected } = turn;
  if (square === selected) return {};
  const piece = pieceOn(position, square);
  if (piece?.colour === position.turn && !targetsOf(turn).has(square)) {
    // The server says why castling is not possible, and the rook is picked up all the same.
    if (selected && looksLikeCastling(position, selected, square))
      return { ...move(turn, selected, square), select: square };
    return selectPiece(turn, square);
  }
  if (selected && !isPin(selected)) return move(turn, selected, square);
  if (selected) return { message: t("An attack board moves to a free pin, not to a square.") };
  if (piece)
    return {
      message: t("That man is your opponent's. You play {colour}.", {
        colour: COLOUR_NAMES[position.turn],
      }),
    };
  return {
    message: t("{square} is empty. First pick one of your men, or a board by its handle.", {
      square,
    }),
  };
}

function looksLikeCastling(position: Position, king: Place, rook: Square): boolean {
  const isAtHome = /^d[09]KL/.test(king) && /^[ze][09][QK]L/.test(rook) && king[1] === rook[1];
  return (
    isAtHome && pieceOn(position, king)?.kind === "king" && pieceOn(position, rook)?.kind === "rook"
  );
}

function selectPiece(turn: Turn, square: Square): ClickResult {
  if (canMove(turn, square)) return { select: square };
  const message = turn.position.check
    ? t("You are in check, and no move from {place} gets you out of it.", { place: square })
    : t("The man on {square} has no legal move. Try a square to learn why.", { square });
  return { select: square, message };
}

function clickHandle(turn: Turn, pin: Pin): ClickResult {
  const { position, selected } = turn;
  if (pin === selected) return {};
  if (canMove(turn, pin)) return { select: pin };
  if (selected && isPin(selected)) return move(turn, selected, pin);

  const controller = boardOn(position, pin)?.controller;
  if (!controller) {
    return {
      message: t("The board on {pin} holds several men. A board can carry only one.", { pin }),
    };
  }
  if (controller !== position.turn) {
    const message =
      piecesAboard(position, pin).length > 0
        ? t("The board on {pin} carries your opponent's man, so you cannot move it.", { pin })
        : t(
            "The board on {pin} is your opponent's. You can move it only with your own passenger.",
            { pin },
          );
    return { message };
  }
  const message = position.check
    ? t("You are in check, and no move from {place} gets you out of it.", { place: pin })
    : t("The board on {pin} has no legal move. Try a pin to learn why.", { pin });
  return { select: pin, message };
}

function canMove({ actions }: Turn, place: Place): boolean {
  return actions.some(({ from }) => from === place);
}
