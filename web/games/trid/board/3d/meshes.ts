import {
  BoxGeometry,
  CircleGeometry,
  CylinderGeometry,
  Group,
  type Material,
  type Mesh,
  type Object3D,
  OctahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
} from "three";
import {
  FILES,
  firstCellOf,
  isDark,
  type Level,
  MAIN_LEVELS,
  PINS,
  type Pin,
  squaresOf,
  widthOf,
} from "../../model/geometry";
import type { Colour } from "../../model/piece";
import type { AttackBoard, Piece } from "../../model/position";
import {
  handleCentre,
  LEVEL_SPACING,
  levelCentre,
  outwards,
  pinFoot,
  pinHeight,
  squareCentre,
} from "./coordinates";
import { modelOf } from "./models";
import type { Resources } from "./resources";

/** What never moves: the main boards, the posts between them and a stud for every pin. */
export function fixedMeshes(resources: Resources, near: Colour): Group {
  const group = new Group();
  for (const level of MAIN_LEVELS) {
    const centre = levelCentre(level, near);
    const board = new Group().add(
      ...tilesOf(resources, level, near),
      ...rim(resources, level, resources.solid("wood")),
      ...mainLabels(resources, level, near),
    );
    board.position.copy(centre);
    group.add(board);
    if (level === "W") continue;
    for (const x of [-2.05, 2.05]) {
      group.add(
        at(
          post(resources, LEVEL_SPACING[near]),
          x,
          centre.y - LEVEL_SPACING[near] / 2 - 0.04,
          centre.z + 1,
        ),
      );
    }
  }
  for (const pin of PINS) {
    const stud = resources.mesh(
      "stud",
      () => new SphereGeometry(0.13, 16, 10),
      resources.solid("brass"),
    );
    stud.position.copy(pinFoot(pin, near));
    group.add(stud);
  }
  return group;
}

/** The origin is the board's centre. The owner's knob is a ball for White and a diamond for Black. */
export function attackBoard(
  resources: Resources,
  { pin, owner }: AttackBoard,
  near: Colour,
): Object3D[] {
  const finish = resources.solid(owner);
  const side = outwards(pin);
  const knob =
    owner === "white"
      ? resources.mesh("ball knob", () => new SphereGeometry(0.24, 24, 16), finish)
      : resources.mesh("diamond knob", () => new OctahedronGeometry(0.32).rotateY(0.5), finish);
  knob.position.copy(handleCentre(pin, near).sub(levelCentre(pin, near)));
  const towards = near === "white" ? 1 : -1;
  const { file, rank } = firstCellOf(pin);
  return [
    ...tilesOf(resources, pin, near),
    ...rim(resources, pin, finish),
    knob,
    at(post(resources, 0.3), 1.15 * side, -0.02, 0).rotateZ(Math.PI / 2),
    pinPost(resources, pin, near, resources.solid("brass")),
    at(resources.label(pin, 0.34), 1.55 * side, 0.62, -0.15 * towards),
    ...[0, 1].flatMap((step) => [
      at(resources.label(FILES.charAt(file + step), 0.3), step - 0.5, -0.2, 1.2 * towards),
      at(resources.label(`${rank + step}`, 0.3), -1.24 * side, 0, 0.5 - step),
    ]),
  ];
}

/** A translucent board that marks a destination. The origin is its centre. */
export function ghostBoard(
  resources: Resources,
  pin: Pin,
  near: Colour,
  colour: number,
): Object3D[] {
  return [
    ...rim(resources, pin, resources.glass(colour, 0.95)),
    pinPost(resources, pin, near, resources.glass(colour, 0.6)),
    at(resources.label(pin, 0.34), 1.5 * outwards(pin), 0.1, 0),
  ];
}

/** The origin is the middle of the piece's square. */
export function pieceMeshes(resources: Resources, { kind, colour }: Piece): Object3D[] {
  const body = resources.mesh(kind, () => modelOf(kind), resources.solid(colour));
  // A knight is known by its profile, so it looks along the rank.
  if (kind === "knight") body.rotation.y = colour === "white" ? 0 : Math.PI;
  const shade = resources.mesh(
    "shade",
    () => horizontal(new CircleGeometry(1, 28)),
    resources.glass(0, 0.22),
  );
  shade.scale.setScalar(kind === "pawn" ? 0.31 : 0.38);
  shade.renderOrder = 2;
  return [body, at(shade, 0, 0.005, 0)];
}

export function tile(resources: Resources, material: Material): Mesh {
  return resources.mesh("tile", () => horizontal(new PlaneGeometry(1, 1)), material);
}

export function horizontal<T extends { rotateX(angle: number): T }>(upright: T): T {
  return upright.rotateX(-Math.PI / 2);
}

/** The four bars around a level. The origin is its centre. */
export function rim(resources: Resources, level: Level, material: Material): Mesh[] {
  const width = widthOf(level);
  const bar = () => new BoxGeometry(width + 0.1, 0.1, 0.1).translate(0.05, -0.03, width / 2 + 0.05);
  return [0, 1, 2, 3].map((side) =>
    resources.mesh(`bar ${width}`, bar, material).rotateY((side * Math.PI) / 2),
  );
}

function tilesOf(resources: Resources, level: Level, near: Colour): Mesh[] {
  return squaresOf(level).map((square) => {
    const pane = tile(
      resources,
      isDark(square) ? resources.glass(0x9c6f44, 0.72) : resources.glass(0xecd2a2, 0.72),
    );
    pane.position.copy(squareCentre(square, near).sub(levelCentre(level, near)));
    return pane;
  });
}

function mainLabels(resources: Resources, level: Level, near: Colour): Object3D[] {
  const towards = near === "white" ? 1 : -1;
  const { file, rank } = firstCellOf(level);
  return [
    at(resources.label(level, 0.62), -2.95 * towards, -0.1, 0.6 * towards),
    ...[0, 1, 2, 3].flatMap((step) => [
      at(resources.label(FILES.charAt(file + step), 0.36), step - 1.5, -0.22, 2.22 * towards),
      at(resources.label(`${rank + step}`, 0.36), -2.33 * towards, 0, 1.5 - step),
    ]),
  ];
}

function pinPost(resources: Resources, pin: Pin, near: Colour, material: Material): Mesh {
  const height = pinHeight(pin, near);
  return at(post(resources, height, material), 0, -height / 2 - 0.02, 0);
}

function post(resources: Resources, length: number, material = resources.solid("brass")): Mesh {
  return resources.mesh(
    `post ${length}`,
    () => new CylinderGeometry(0.028, 0.028, length, 10),
    material,
  );
}

function at<T extends Object3D>(object: T, x: number, y: number, z: number): T {
  object.position.set(x, y, z);
  return object;
}
