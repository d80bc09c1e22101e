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
import { STAR_POINTS } from "../../icons/star";
import type { Place } from "../../model/action";
import { isPin, shareCell, squaresOf } from "../../model/geometry";
import { boardOn, existingSquares } from "../../model/position";
import type { Hotspot, Target } from "../selection";
import type { Display } from "../useBoard";
import { ARROW_STYLES, arrowOf } from "./arrows";
import { centreOf, levelCentre, squareCentre } from "./coordinates";
import { ghostBoard, horizontal, rim, tile } from "./meshes";
import type { Resources } from "./resources";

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
export function marksOf(
  resources: Resources,
  display: Display,
  pointed: Hotspot | undefined,
): Object3D[] {
  const { position, near, selected, targets, last, pending, queued, goals } = display;
  const squares = existingSquares(position);
  const marks: Object3D[] = [];
  const put = (centre: Vector3, ...parts: Object3D[]) => {
    const mark = new Group().add(...parts);
    mark.position.copy(centre).y += 0.004;
    marks.push(mark);
  };
  const tint = (place: Place, colour: number, opacity: number) => {
    for (const square of isPin(place) ? squaresOf(place) : [place]) {
      const pane = tile(resources, resources.glass(colour, opacity));
      pane.renderOrder = 1;
      put(squareCentre(square, near), pane);
    }
  };

  for (const place of last) {
    const colour = pending ? PENDING : LAST;
    if (squares.includes(place)) tint(place, colour, 0.6);
    else if (isPin(place) && !boardOn(position, place)) {
      put(levelCentre(place, near), ...rim(resources, place, resources.glass(colour, 0.55)));
    }
  }
  for (const square of squares.filter((square) => last.has(square))) {
    put(squareCentre(square, near), outline(resources, pending ? PENDING_EDGE : LAST_EDGE, 1));
  }
  for (const place of queued) {
    tint(place, QUEUED, 0.5);
    put(centreOf(place, near), targetMark(resources, "capture", QUEUED));
  }
  for (const place of goals) put(centreOf(place, near), ...star(resources));
  if (position.check) tint(position.check, CHECK, 0.75);
  if (selected) tint(selected, GO, 0.6);

  for (const [place, target] of targets) {
    if (!isPin(place)) put(squareCentre(place, near), targetMark(resources, target));
    else if (place !== selected) {
      tint(place, GHOST, 0.35);
      put(
        levelCentre(place, near),
        ...ghostBoard(resources, place, near, GHOST),
        targetMark(resources, "move"),
      );
    }
  }

  for (const arrow of display.arrows) {
    tint(arrow.to, ARROW_STYLES[arrow.role].colour, 0.5);
    marks.push(arrowOf(resources, arrow, near));
  }

  if (pointed?.type === "square") {
    for (const square of squares.filter((square) => shareCell(square, pointed.place))) {
      put(squareCentre(square, near), outline(resources, GO, square === pointed.place ? 1 : 0.55));
    }
  }
  if (pointed && (pointed.type === "handle" || targets.has(pointed.place))) {
    tint(pointed.place, GO, 0.35);
  }
  return marks;
}

/** A dot shows through everything, so that no destination can be overlooked. */
function targetMark(resources: Resources, target: Target, colour = GO): Object3D {
  const mark =
    target === "move"
      ? resources.mesh(
          "dot",
          () => horizontal(new CircleGeometry(0.22, 24)),
          resources.glass(colour, 0.9, true),
        )
      : resources.mesh(
          "ring",
          () => horizontal(new RingGeometry(0.38, 0.5, 32)),
          resources.glass(colour, 0.95),
        );
  mark.renderOrder = 3;
  return mark;
}

/** A lesson's goal, which shows through everything. */
function star(resources: Resources): Object3D[] {
  const shape = () => new Shape(STAR_POINTS.map(([x, y]) => new Vector2(x, -y)));
  return [STAR_EDGE, STAR].map((colour, layer) => {
    const mark = resources.mesh(
      "star",
      () => horizontal(new ShapeGeometry(shape())),
      resources.glass(colour, 1, true),
    );
    mark.scale.setScalar(layer === 0 ? 0.58 : 0.46);
    mark.renderOrder = 4 + layer;
    return mark;
  });
}

function outline(resources: Resources, colour: number, opacity: number): Object3D {
  const square = () => horizontal(new RingGeometry(0.62, Math.SQRT1_2, 4, 1, Math.PI / 4));
  const mark = resources.mesh("outline", square, resources.glass(colour, opacity));
  mark.renderOrder = 3;
  return mark;
}
