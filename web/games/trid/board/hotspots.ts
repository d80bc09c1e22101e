import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { isPin } from "../model/geometry";
import { BOARD_NAMES, nameWithSquare, pieceName } from "../model/names";
import { boardOn, existingSquares, freePins, pieceOn, piecesInCell } from "../model/position";
import type { Hotspot } from "./selection";
import type { BoardState, Display } from "./useBoard";

export function hotspotsOf(display: Display): Hotspot[] {
  const { position } = display;
  const rotation = rotationOf(display);
  return [
    ...existingSquares(position).map((place): Hotspot => ({ type: "square", place })),
    ...position.boards.map(({ pin }): Hotspot => ({ type: "handle", place: pin })),
    ...freePins(position).map((place): Hotspot => ({ type: "pin", place })),
    ...(rotation ? [rotation] : []),
  ];
}

/** The selected board's own pin, when it may turn there. */
export function rotationOf({ selected, targets }: Display): Hotspot | undefined {
  if (!selected || !isPin(selected) || !targets.has(selected)) return undefined;
  return { type: "pin", place: selected };
}

export function keyOf({ type, place }: Hotspot): string {
  return `${type} ${place}`;
}

/** The attributes of a spot's button, which are the same in both views. */
export function buttonFor(spot: Hotspot, { display, click, isOwn }: BoardState) {
  const { position, selected, targets, last, pending, queued, goals } = display;
  const { type, place } = spot;
  const piece = pieceOn(position, place);
  const target = type === "handle" ? undefined : targets.get(place);
  const isSelected = type !== "pin" && place === selected;
  return {
    type: "button" as const,
    tabIndex: -1,
    onClick: () => click(spot),
    "aria-label": labelOf(spot, display),
    "aria-pressed": isSelected || undefined,
    "data-place": place,
    "data-square": type === "square" ? place : undefined,
    "data-handle": type === "handle" ? place : undefined,
    "data-ghost": type === "pin" && target ? place : undefined,
    "data-man": piece && `${piece.colour} ${piece.kind}`,
    "data-target": type === "square" ? target : undefined,
    "data-selected": flag(isSelected),
    "data-last": flag(last.has(place)),
    "data-pending": flag(pending && last.has(place)),
    "data-queued": flag(queued.has(place)),
    "data-goal": flag(type !== "handle" && goals.has(place)),
    "data-own": flag(type !== "pin" && isOwn(place)),
    "data-check": flag(place === position.check),
  };
}

/** The value of a data attribute that is either there or not. */
export function flag(present: boolean): "" | undefined {
  return present ? "" : undefined;
}

/** Says in words where the selected piece or board can go. */
export function describeSelection({ position, selected, targets }: Display): string {
  if (!selected || targets.size === 0) return "";
  const piece = pieceOn(position, selected);
  return t("{mover} can go to {places}.", {
    mover: piece ? capitalize(nameWithSquare(piece)) : t("Board on {pin}", { pin: selected }),
    places: formatList([...targets.keys()]),
  });
}

const TARGETS = { move: t("move here"), capture: t("capture here"), castle: t("castle") };

function labelOf({ type, place }: Hotspot, display: Display): string {
  const { position, selected, targets, last, queued, goals } = display;
  const board = boardOn(position, place);
  if (type === "handle") return joinWithCommas([place, board && BOARD_NAMES[board.owner]]);
  const target = targets.get(place);
  const marks = [goals.has(place) && t("star"), queued.has(place) && t("queued move")];
  if (type === "pin") {
    if (place === selected) return t("Turn the board on {pin}", { pin: place });
    if (target) return joinWithCommas([t("Move the board to {pin}", { pin: place }), ...marks]);
    return joinWithCommas([place, t("free pin"), ...marks]);
  }
  const piece = pieceOn(position, place);
  const blockers = piece ? [] : piecesInCell(position, place).map(nameWithSquare);
  return joinWithCommas([
    place,
    piece ? pieceName(piece) : t("empty"),
    place === position.check && t("in check"),
    target && TARGETS[target],
    ...marks,
    last.has(place) && t("last move"),
    blockers.length > 0 && t("in this cell: {pieces}", { pieces: formatList(blockers) }),
  ]);
}
