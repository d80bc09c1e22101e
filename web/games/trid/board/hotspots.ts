import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { isPin } from "../model/geometry";
import { t } from "../locales";
import { BOARD_NAMES, manName, placedName } from "../model/names";
import { boardOn, existingSquares, freePins, manOn, menInCell } from "../model/position";
import type { Spot } from "./selection";
import type { Picture, Table } from "./useBoard";

export function spotsOf(picture: Picture): Spot[] {
  const { position } = picture;
  const rotation = rotationOf(picture);
  return [
    ...existingSquares(position).map((place): Spot => ({ type: "square", place })),
    ...position.boards.map(({ pin }): Spot => ({ type: "handle", place: pin })),
    ...freePins(position).map((place): Spot => ({ type: "pin", place })),
    ...(rotation ? [rotation] : []),
  ];
}

/** The selected board's own pin, when it may turn there. */
export function rotationOf({ selected, targets }: Picture): Spot | undefined {
  if (!selected || !isPin(selected) || !targets.has(selected)) return undefined;
  return { type: "pin", place: selected };
}

export function keyOf({ type, place }: Spot): string {
  return `${type} ${place}`;
}

/** The attributes of a spot's button, which are the same in both views. */
export function buttonFor(spot: Spot, { picture, click, isOwn }: Table) {
  const { position, selected, targets, last, pending, queued, goals } = picture;
  const { type, place } = spot;
  const man = manOn(position, place);
  const target = type === "handle" ? undefined : targets.get(place);
  const isSelected = type !== "pin" && place === selected;
  return {
    type: "button" as const,
    tabIndex: -1,
    onClick: () => click(spot),
    "aria-label": labelOf(spot, picture),
    "aria-pressed": isSelected || undefined,
    "data-place": place,
    "data-square": type === "square" ? place : undefined,
    "data-handle": type === "handle" ? place : undefined,
    "data-ghost": type === "pin" && target ? place : undefined,
    "data-man": man && `${man.colour} ${man.kind}`,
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

/** What the dots and ghosts show. */
export function describeSelection({ position, selected, targets }: Picture): string {
  if (!selected || targets.size === 0) return "";
  const man = manOn(position, selected);
  return t("{mover} can go to {places}.", {
    mover: man ? capitalize(placedName(man)) : t("Board on {pin}", { pin: selected }),
    places: formatList([...targets.keys()]),
  });
}

const TARGETS = { move: t("move here"), capture: t("capture here"), castle: t("castle") };

function labelOf({ type, place }: Spot, picture: Picture): string {
  const { position, selected, targets, last, queued, goals } = picture;
  const board = boardOn(position, place);
  if (type === "handle") return joinWithCommas([place, board && BOARD_NAMES[board.owner]]);
  const target = targets.get(place);
  const marks = [goals.has(place) && t("star"), queued.has(place) && t("queued move")];
  if (type === "pin") {
    if (place === selected) return t("Turn the board on {pin}", { pin: place });
    if (target) return joinWithCommas([t("Move the board to {pin}", { pin: place }), ...marks]);
    return joinWithCommas([place, t("free pin"), ...marks]);
  }
  const man = manOn(position, place);
  const blockers = man ? [] : menInCell(position, place).map(placedName);
  return joinWithCommas([
    place,
    man ? manName(man) : t("empty"),
    place === position.check && t("in check"),
    target && TARGETS[target],
    ...marks,
    last.has(place) && t("last move"),
    blockers.length > 0 && t("in this cell: {men}", { men: formatList(blockers) }),
  ]);
}
