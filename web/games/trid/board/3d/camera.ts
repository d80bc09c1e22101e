import { MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { PINS } from "../../model/geometry";
import type { Colour } from "../../model/piece";
import { handleCentre, LEVEL_SPACING, levelCentre, outwards, pinFoot } from "./coordinates";
import { HEIGHTS } from "./models";

/**
 * In degrees, from where the levels hide least of each other: low enough to see under the near
 * attack boards, and a little to one side so that no piece stands right behind another.
 */
const VIEWPOINTS: Record<Colour, { bearing: number; elevation: number }> = {
  white: { bearing: 15, elevation: 26 },
  black: { bearing: 165, elevation: 23 },
};

/** Puts the camera at a player's end, as close as shows the whole set. Returns what it looks at. */
export function frame(camera: PerspectiveCamera, near: Colour): Vector3 {
  const { bearing, elevation } = VIEWPOINTS[near];
  const { degToRad } = MathUtils;
  const back = new Vector3().setFromSphericalCoords(1, degToRad(90 - elevation), degToRad(bearing));
  const up = new Vector3(0, 1, 0).projectOnPlane(back).normalize();
  const right = up.clone().cross(back);
  const slope = Math.tan(degToRad(camera.fov / 2));
  const centre = new Vector3(0, LEVEL_SPACING[near] + 1, 0);
  const hull = hullOf(near).map((point) => point.sub(centre));

  // How far back the camera must stand for each of two opposite edges to clear the set.
  const clearances = (axis: Vector3, edgeSlope: number): [number, number] => [
    Math.max(...hull.map((point) => point.dot(back) + point.dot(axis) / edgeSlope)),
    Math.max(...hull.map((point) => point.dot(back) - point.dot(axis) / edgeSlope)),
  ];
  const [top, bottom] = clearances(up, slope);
  const distance = Math.max((top + bottom) / 2, ...clearances(right, slope * camera.aspect));

  const target = centre.addScaledVector(up, (slope * (top - bottom)) / 2);
  camera.position.copy(target).addScaledVector(back, distance);
  return target;
}

/** Points that enclose the set wherever its boards stand, with pieces and labels. */
function hullOf(near: Colour): Vector3[] {
  return PINS.flatMap((pin) => [
    pinFoot(pin, near).add(new Vector3(0, -0.55, 0)),
    handleCentre(pin, near).add(new Vector3(0.5 * outwards(pin), 0, 0)),
    ...[-1, 1].flatMap((end) => [
      levelCentre(pin, near).add(new Vector3(1.1 * outwards(pin), 0, 1.2 * end)),
      levelCentre(pin, near).add(new Vector3(0, HEIGHTS.king + 0.15, 0.6 * end)),
    ]),
  ]);
}
