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
import type { AttackBoard, Colour, Man } from "../../model/position";
import type { Kit } from "./resources";
import { modelOf } from "./models";
import {
  handleCentre,
  levelCentre,
  outwards,
  pinFoot,
  pinHeight,
  STOREY,
  squareCentre,
} from "./coordinates";

/** What never moves: the main boards, the posts between them and a stud for every pin. */
export function frameOfSet(kit: Kit, near: Colour): Group {
  const group = new Group();
  for (const level of MAIN_LEVELS) {
    const centre = levelCentre(level, near);
    const board = new Group().add(
      ...glazing(kit, level, near),
      ...rim(kit, level, kit.solid("wood")),
      ...mainLabels(kit, level, near),
    );
    board.position.copy(centre);
    group.add(board);
    if (level === "W") continue;
    for (const x of [-2.05, 2.05]) {
      group.add(at(post(kit, STOREY[near]), x, centre.y - STOREY[near] / 2 - 0.04, centre.z + 1));
    }
  }
  for (const pin of PINS) {
    const stud = kit.mesh("stud", () => new SphereGeometry(0.13, 16, 10), kit.solid("brass"));
    stud.position.copy(pinFoot(pin, near));
    group.add(stud);
  }
  return group;
}

/** About the board's centre. The owner's knob is a ball for White and a diamond for Black. */
export function attackBoard(kit: Kit, { pin, owner }: AttackBoard, near: Colour): Object3D[] {
  const finish = kit.solid(owner);
  const side = outwards(pin);
  const knob =
    owner === "white"
      ? kit.mesh("ball knob", () => new SphereGeometry(0.24, 24, 16), finish)
      : kit.mesh("diamond knob", () => new OctahedronGeometry(0.32).rotateY(0.5), finish);
  knob.position.copy(handleCentre(pin, near).sub(levelCentre(pin, near)));
  const towards = near === "white" ? 1 : -1;
  const { file, rank } = firstCellOf(pin);
  return [
    ...glazing(kit, pin, near),
    ...rim(kit, pin, finish),
    knob,
    at(post(kit, 0.3), 1.15 * side, -0.02, 0).rotateZ(Math.PI / 2),
    pinPost(kit, pin, near, kit.solid("brass")),
    at(kit.label(pin, 0.34), 1.55 * side, 0.62, -0.15 * towards),
    ...[0, 1].flatMap((step) => [
      at(kit.label(FILES.charAt(file + step), 0.3), step - 0.5, -0.2, 1.2 * towards),
      at(kit.label(`${rank + step}`, 0.3), -1.24 * side, 0, 0.5 - step),
    ]),
  ];
}

/** A board that is not there yet, about its centre. */
export function ghostBoard(kit: Kit, pin: Pin, near: Colour, colour: number): Object3D[] {
  return [
    ...rim(kit, pin, kit.glass(colour, 0.95)),
    pinPost(kit, pin, near, kit.glass(colour, 0.6)),
    at(kit.label(pin, 0.34), 1.5 * outwards(pin), 0.1, 0),
  ];
}

/** About the middle of the man's square. */
export function figure(kit: Kit, { kind, colour }: Man): Object3D[] {
  const body = kit.mesh(kind, () => modelOf(kind), kit.solid(colour));
  // A knight is known by its profile, so it looks along the rank.
  if (kind === "knight") body.rotation.y = colour === "white" ? 0 : Math.PI;
  const shade = kit.mesh("shade", () => lying(new CircleGeometry(1, 28)), kit.glass(0, 0.22));
  shade.scale.setScalar(kind === "pawn" ? 0.31 : 0.38);
  shade.renderOrder = 2;
  return [body, at(shade, 0, 0.005, 0)];
}

export function tile(kit: Kit, material: Material): Mesh {
  return kit.mesh("tile", () => lying(new PlaneGeometry(1, 1)), material);
}

export function lying<T extends { rotateX(angle: number): T }>(upright: T): T {
  return upright.rotateX(-Math.PI / 2);
}

/** The four bars round a level, about its centre. */
export function rim(kit: Kit, level: Level, material: Material): Mesh[] {
  const width = widthOf(level);
  const bar = () => new BoxGeometry(width + 0.1, 0.1, 0.1).translate(0.05, -0.03, width / 2 + 0.05);
  return [0, 1, 2, 3].map((side) =>
    kit.mesh(`bar ${width}`, bar, material).rotateY((side * Math.PI) / 2),
  );
}

function glazing(kit: Kit, level: Level, near: Colour): Mesh[] {
  return squaresOf(level).map((square) => {
    const pane = tile(kit, isDark(square) ? kit.glass(0x9c6f44, 0.72) : kit.glass(0xecd2a2, 0.72));
    pane.position.copy(squareCentre(square, near).sub(levelCentre(level, near)));
    return pane;
  });
}

function mainLabels(kit: Kit, level: Level, near: Colour): Object3D[] {
  const towards = near === "white" ? 1 : -1;
  const { file, rank } = firstCellOf(level);
  return [
    at(kit.label(level, 0.62), -2.95 * towards, -0.1, 0.6 * towards),
    ...[0, 1, 2, 3].flatMap((step) => [
      at(kit.label(FILES.charAt(file + step), 0.36), step - 1.5, -0.22, 2.22 * towards),
      at(kit.label(`${rank + step}`, 0.36), -2.33 * towards, 0, 1.5 - step),
    ]),
  ];
}

function pinPost(kit: Kit, pin: Pin, near: Colour, material: Material): Mesh {
  const height = pinHeight(pin, near);
  return at(post(kit, height, material), 0, -height / 2 - 0.02, 0);
}

function post(kit: Kit, length: number, material = kit.solid("brass")): Mesh {
  return kit.mesh(`post ${length}`, () => new CylinderGeometry(0.028, 0.028, length, 10), material);
}

function at<T extends Object3D>(object: T, x: number, y: number, z: number): T {
  object.position.set(x, y, z);
  return object;
}
