import {
  CircleGeometry,
  Group,
  type Object3D,
  RingGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  type Vector3,
} from "three";
import type { Place } from "../../model/action";
import { isPin, shareCell, squaresOf } from "../../model/geometry";
import { boardOn, existingSquares } from "../../model/position";
import type { Spot, Target } from "../selection";
import { STAR_POINTS } from "../../icons/star";
import type { Picture } from "../useBoard";
import { arrowOf, LOOKS } from "./arrows";
import { ghostBoard, lying, rim, tile } from "./meshes";
import type { Kit } from "./resources";
import { centreOf, levelCentre, squareCentre } from "./coordinates";

const GO = 0x0a8f5c;
const GHOST = 0x35b58a;
const LAST = 0xf0d22c;
const PENDING = 0x4a9be0;
const PENDING_EDGE = 0x1c5a91;
const LAST_EDGE = 0x4a3508;
const QUEUED = 0x7a45c4;
const STAR = 0xffcf33;
const STAR_EDGE = 0x5c3d00;
const CHECK = 0xf01e10;

/** Everything that is drawn over the set: last move, check, selection, targets, arrows, pointer. */
export function marksOf(kit: Kit, picture: Picture, pointed: Spot | undefined): Object3D[] {
  const { position, near, selected, targets, last, pending, queued, goals } = picture;
  const squares = existingSquares(position);
  const marks: Object3D[] = [];
  const put = (centre: Vector3, ...parts: Object3D[]) => {
    const mark = new Group().add(...parts);
    mark.position.copy(centre).y += 0.004;
    marks.push(mark);
  };
  const tint = (place: Place, colour: number, opacity: number) => {
    for (const square of isPin(place) ? squaresOf(place) : [place]) {
      const pane = tile(kit, kit.glass(colour, opacity));
      pane.renderOrder = 1;
      put(squareCentre(square, near), pane);
    }
  };

  for (const place of last) {
    const colour = pending ? PENDING : LAST;
    if (squares.includes(place)) tint(place, colour, 0.6);
    else if (isPin(place) && !boardOn(position, place)) {
      put(levelCentre(place, near), ...rim(kit, place, kit.glass(colour, 0.55)));
    }
  }
  for (const square of squares.filter((square) => last.has(square))) {
    put(squareCentre(square, near), outline(kit, pending ? PENDING_EDGE : LAST_EDGE, 1));
  }
  for (const place of queued) {
    tint(place, QUEUED, 0.5);
    put(centreOf(place, near), targetMark(kit, "capture", QUEUED));
  }
  for (const place of goals) put(centreOf(place, near), ...star(kit));
  if (position.check) tint(position.check, CHECK, 0.75);
  if (selected) tint(selected, GO, 0.6);

  for (const [place, target] of targets) {
    if (!isPin(place)) put(squareCentre(place, near), targetMark(kit, target));
    else if (place !== selected) {
      tint(place, GHOST, 0.35);
      put(
        levelCentre(place, near),
        ...ghostBoard(kit, place, near, GHOST),
        targetMark(kit, "move"),
      );
    }
  }

  for (const arrow of picture.arrows) {
    tint(arrow.to, LOOKS[arrow.role].colour, 0.5);
    marks.push(arrowOf(kit, arrow, near));
  }

  if (pointed?.type === "square") {
    for (const square of squares.filter((square) => shareCell(square, pointed.place))) {
      put(squareCentre(square, near), outline(kit, GO, square === pointed.place ? 1 : 0.55));
    }
  }
  if (pointed && (pointed.type === "handle" || targets.has(pointed.place))) {
    tint(pointed.place, GO, 0.35);
  }
  return marks;
}

/** A dot shows through everything, so that no destination can be overlooked. */
function targetMark(kit: Kit, target: Target, colour = GO): Object3D {
  const mark =
    target === "move"
      ? kit.mesh("dot", () => lying(new CircleGeometry(0.22, 24)), kit.glass(colour, 0.9, true))
      : kit.mesh("ring", () => lying(new RingGeometry(0.38, 0.5, 32)), kit.glass(colour, 0.95));
  mark.renderOrder = 3;
  return mark;
}

/** A lesson's goal, which shows through everything. */
function star(kit: Kit): Object3D[] {
  const shape = () => new Shape(STAR_POINTS.map(([x, y]) => new Vector2(x, -y)));
  return [STAR_EDGE, STAR].map((colour, layer) => {
    const mark = kit.mesh(
      "star",
      () => lying(new ShapeGeometry(shape())),
      kit.glass(colour, 1, true),
    );
    mark.scale.setScalar(layer === 0 ? 0.58 : 0.46);
    mark.renderOrder = 4 + layer;
    return mark;
  });
}

function outline(kit: Kit, colour: number, opacity: number): Object3D {
  const square = () => lying(new RingGeometry(0.62, Math.SQRT1_2, 4, 1, Math.PI / 4));
  const mark = kit.mesh("outline", square, kit.glass(colour, opacity));
  mark.renderOrder = 3;
  return mark;
}
