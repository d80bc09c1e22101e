import { isPin } from "./geometry";
import { boardOn, existingSquares, freePins, manOn } from "./position";
import type { Spot } from "./selection";
import type { Picture, Table } from "./table";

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
export function buttonFor(spot: Spot, { picture, click }: Table) {
  const { position, selected, targets, last, pending } = picture;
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
    "data-pin": type === "pin" && !target ? place : undefined,
    "data-man": man && `${man.colour} ${man.kind}`,
    "data-target": type === "square" ? target : undefined,
    "data-selected": flag(isSelected),
    "data-last": flag(last.has(place)),
    "data-pending": flag(pending && last.has(place)),
    "data-check": flag(place === position.check),
  };
}

/** The value of a data attribute that is either there or not. */
export function flag(present: boolean): "" | undefined {
  return present ? "" : undefined;
}

function labelOf({ type, place }: Spot, { position, selected, targets }: Picture): string {
  if (type === "handle") return `${place}, ${boardOn(position, place)?.owner} attack board`;
  const target = targets.get(place);
  if (type === "pin") {
    if (place === selected) return `Turn the board on ${place}`;
    return target ? `Move the board to ${place}` : `${place}, free pin`;
  }
  const man = manOn(position, place);
  return [
    place,
    man ? `${man.colour} ${man.kind}` : "empty",
    place === position.check && "in check",
    target && { move: "move here", capture: "capture here", castle: "castle" }[target],
  ]
    .filter(Boolean)
    .join(", ");
}
