import { Vector3 } from "three";
import {
  atWhitesEnd,
  cellOf,
  firstCellOf,
  isPin,
  type Level,
  levelOf,
  onQueensWing,
  type Pin,
  type Square,
  tierOf,
  widthOf,
} from "../../model/geometry";
import type { Colour } from "../../model/piece";

// The unit is one square. x runs towards file e, y up, and z towards White.

/**
 * From one main board to the next, by the side that is near. The levels rise away from White like
 * steps, whereas Black has to look in under the top one and needs them further apart.
 */
export const LEVEL_SPACING: Record<Colour, number> = { white: 3.5, black: 5.5 };

/** At the near end an attack board stands high, so that the eye passes under it to the pieces. */
export function pinHeight(pin: Pin, near: Colour): number {
  return atWhitesEnd(pin) === (near === "white") ? 2.75 : 1.5;
}

function pointAt(file: number, rank: number, level: Level, near: Colour): Vector3 {
  const height = LEVEL_SPACING[near] * tierOf(level) + (isPin(level) ? pinHeight(level, near) : 0);
  return new Vector3(file - 2.5, height, 4.5 - rank);
}

export function squareCentre(square: Square, near: Colour): Vector3 {
  const { file, rank } = cellOf(square);
  return pointAt(file, rank, levelOf(square), near);
}

export function levelCentre(level: Level, near: Colour): Vector3 {
  const { file, rank } = firstCellOf(level);
  const half = (widthOf(level) - 1) / 2;
  return pointAt(file + half, rank + half, level, near);
}

/** The corner of the main board that a pin stands on. */
export function pinFoot(pin: Pin, near: Colour): Vector3 {
  return levelCentre(pin, near).add(new Vector3(0, -pinHeight(pin, near), 0));
}

/** The sign of x on a pin's wing. */
export function outwards(pin: Pin): number {
  return onQueensWing(pin) ? -1 : 1;
}

/** The knob on the outer edge of an attack board. */
export function handleCentre(pin: Pin, near: Colour): Vector3 {
  return levelCentre(pin, near).add(new Vector3(1.42 * outwards(pin), 0, 0));
}

/** The rotation control hangs under the handle, where it hides no passenger. */
export function rotationCentre(pin: Pin, near: Colour): Vector3 {
  return handleCentre(pin, near).add(new Vector3(0, -0.85, 0));
}

export function centreOf(place: Square | Pin, near: Colour): Vector3 {
  return (isPin(place) ? levelCentre : squareCentre)(place, near);
}
