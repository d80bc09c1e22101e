import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Path,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { mergeGeometries, toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import type { Kind } from "../../model/piece";

/** In squares. */
export const HEIGHTS: Record<Kind, number> = {
  king: 1.42,
  queen: 1.26,
  bishop: 1.08,
  knight: 1.02,
  rook: 0.86,
  pawn: 0.74,
};

/** A piece standing on the origin. A knight looks along the negative x axis. */
export function modelOf(kind: Kind): BufferGeometry {
  const parts = PARTS[kind]().map((part) => (part.index ? part.toNonIndexed() : part));
  // The creasing merges vertices that are within a hundredth of a unit, so it is done enlarged.
  const enlarged = mergeGeometries(parts).scale(10, 10, 10);
  return toCreasedNormals(enlarged, 0.75).scale(0.1, 0.1, 0.1);
}

const PARTS: Record<Kind, () => BufferGeometry[]> = {
  king: () => [
    turn(
      collar(foot(0.35).bezierCurveTo(0.15, 0.34, 0.11, 0.55, 0.11, 0.78), 0.22)
        .quadraticCurveTo(0.14, 1, 0.21, 1.09)
        .quadraticCurveTo(0.17, 1.15, 0.05, 1.17)
        .lineTo(0, 1.17),
    ),
    new BoxGeometry(0.08, 0.28, 0.07).translate(0, 1.29, 0),
    new BoxGeometry(0.25, 0.08, 0.068).translate(0, 1.31, 0),
  ],
  queen: () => [
    turn(
      collar(foot(0.34).bezierCurveTo(0.14, 0.34, 0.1, 0.52, 0.1, 0.74), 0.2)
        .quadraticCurveTo(0.12, 0.98, 0.21, 1.08)
        .lineTo(0.14, 1.07)
        .quadraticCurveTo(0.1, 1.16, 0, 1.17),
    ),
    ball(0.055).translate(0, 1.21, 0),
    ...around(8, () => ball(0.042).translate(0.2, 1.1, 0)),
  ],
  bishop: () => [
    turn(
      collar(foot(0.31).bezierCurveTo(0.13, 0.3, 0.09, 0.42, 0.085, 0.54), 0.18).lineTo(0, 0.64),
    ),
    turn(new Path().moveTo(0.07, 0.62).bezierCurveTo(0.22, 0.7, 0.17, 0.86, 0.03, 1).lineTo(0, 1)),
    ball(0.045).translate(0, 1.03, 0),
  ],
  knight: () => [
    turn(foot(0.32).lineTo(0, 0.2)),
    horse(),
    ...[-1, 1].flatMap((side) => [
      new ConeGeometry(0.045, 0.16, 10).rotateZ(0.15).translate(-0.02, 0.96, 0.05 * side),
      ball(0.026).translate(-0.13, 0.79, 0.078 * side),
    ]),
    mane(),
  ],
  rook: () => [
    turn(
      foot(0.33)
        .quadraticCurveTo(0.165, 0.32, 0.165, 0.58)
        .lineTo(0.24, 0.65)
        .lineTo(0.24, 0.76)
        .lineTo(0.16, 0.76)
        .lineTo(0.16, 0.7)
        .lineTo(0, 0.7),
    ),
    ...around(5, merlon),
  ],
  pawn: () => [
    turn(
      foot(0.27)
        .quadraticCurveTo(0.085, 0.28, 0.075, 0.42)
        .quadraticCurveTo(0.22, 0.45, 0.07, 0.49)
        .lineTo(0, 0.49),
    ),
    ball(0.14).translate(0, 0.6, 0),
  ],
};

/** The start of every profile, in which x is the radius and y the height. */
function foot(radius: number): Path {
  return new Path()
    .moveTo(0, 0)
    .lineTo(radius, 0)
    .lineTo(radius, 0.045)
    .bezierCurveTo(radius * 1.02, 0.11, radius * 0.8, 0.12, radius * 0.74, 0.15)
    .quadraticCurveTo(radius * 0.82, 0.19, radius * 0.64, 0.2);
}

/** Continues a stem with a wide ring and a narrow one. */
function collar(stem: Path, radius: number): Path {
  const { x, y } = stem.currentPoint;
  return stem
    .lineTo(radius - 0.02, y + 0.015)
    .quadraticCurveTo(radius + 0.02, y + 0.04, radius - 0.02, y + 0.055)
    .lineTo(x + 0.02, y + 0.07)
    .quadraticCurveTo(x + 0.07, y + 0.095, x + 0.01, y + 0.115);
}

function turn(profile: Path): BufferGeometry {
  return new LatheGeometry(profile.getPoints(6), 28);
}

function ball(radius: number): BufferGeometry {
  const segments = radius > 0.1 ? 24 : 12;
  return new SphereGeometry(radius, segments, (segments * 2) / 3);
}

function around(count: number, make: () => BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) => make().rotateY((2 * Math.PI * index) / count));
}

function merlon(): BufferGeometry {
  const plan = new Shape().absarc(0, 0, 0.24, 0, 0.85).absarc(0, 0, 0.16, 0.85, 0, true);
  return new ExtrudeGeometry(plan, { depth: 0.1, bevelEnabled: false, curveSegments: 3 })
    .rotateX(-Math.PI / 2)
    .translate(0, 0.76, 0);
}

/** The head and neck, cut from a slab and thinned towards the poll and the muzzle. */
function horse(): BufferGeometry {
  const outline = new Shape()
    .moveTo(-0.15, 0.2)
    .bezierCurveTo(-0.22, 0.36, -0.04, 0.48, -0.01, 0.64)
    .quadraticCurveTo(-0.08, 0.67, -0.14, 0.635)
    .lineTo(-0.27, 0.565)
    .quadraticCurveTo(-0.34, 0.56, -0.335, 0.63)
    .quadraticCurveTo(-0.22, 0.73, -0.14, 0.83)
    .quadraticCurveTo(-0.08, 0.89, 0.01, 0.88)
    .bezierCurveTo(0.22, 0.8, 0.2, 0.46, 0.14, 0.2);
  const slab = carve(outline, 0.11, 0.055);
  const vertices = slab.getAttribute("position");
  for (let index = 0; index < vertices.count; index++) {
    const thickness = 1.5 - 0.75 * vertices.getY(index) + 0.75 * vertices.getX(index);
    vertices.setZ(index, vertices.getZ(index) * thickness);
  }
  return slab;
}

function mane(): BufferGeometry {
  const crest = new Path().moveTo(0.03, 0.96).bezierCurveTo(0.31, 0.88, 0.3, 0.5, 0.22, 0.26);
  const tufts = crest
    .getSpacedPoints(16)
    .map((point, index) => (index % 2 ? point.lerp(new Vector2(0, 0.55), 0.07) : point));
  return carve(new Shape([...tufts, new Vector2(0.08, 0.26)]), 0.04, 0.012);
}

function carve(outline: Shape, depth: number, rounding: number): BufferGeometry {
  return new ExtrudeGeometry(outline, {
    depth,
    curveSegments: 8,
    bevelSegments: 4,
    bevelThickness: rounding,
    bevelSize: rounding * 0.75,
  }).translate(0, 0, -depth / 2);
}
