import { ConeGeometry, CylinderGeometry, Group, type Object3D, Vector3 } from "three";
import type { MarkRole } from "../../../../features/reviews/MarkBadge";
import type { Colour } from "../../model/piece";
import type { Arrow } from "../useBoard";
import { centreOf } from "./coordinates";
import type { Resources } from "./resources";

/** As in the flat view. A `dash` is the length from one piece of the shaft to the next. */
export const ARROW_STYLES: Record<MarkRole, { colour: number; dash?: number }> = {
  best: { colour: 0x0b7a4b },
  played: { colour: 0x2160b0, dash: 0.5 },
  mistake: { colour: 0xc42b1c, dash: 0.5 },
  other: { colour: 0x7443ad, dash: 0.22 },
};
const HEAD = 0.55;
const UP = new Vector3(0, 1, 0);

/** A review's move, which shows through the set. One that stays in place points down at it. */
export function arrowOf(resources: Resources, { from, to, role }: Arrow, near: Colour): Object3D {
  const start = centreOf(from, near).addScaledVector(UP, from === to ? 1.8 : 0.1);
  const way = centreOf(to, near).addScaledVector(UP, 0.1).sub(start);
  const shaft = way.length() - HEAD;
  const { colour, dash } = ARROW_STYLES[role];
  const material = resources.glass(colour, 0.9, true);

  const head = resources.mesh("arrow head", () => new ConeGeometry(0.26, HEAD, 16), material);
  head.position.y = shaft + HEAD / 2;
  const arrow = new Group().add(head);
  const pieces = dash ? Math.ceil(shaft / dash) : 1;
  for (let index = 0; index < pieces; index++) {
    const piece = resources.mesh(
      "arrow shaft",
      () => new CylinderGeometry(0.08, 0.08, 1, 12),
      material,
    );
    piece.scale.y = (shaft / pieces) * (dash ? 0.62 : 1);
    piece.position.y = (shaft / pieces) * (index + 0.5);
    arrow.add(piece);
  }
  arrow.renderOrder = 4;
  arrow.position.copy(start);
  arrow.quaternion.setFromUnitVectors(UP, way.normalize());
  return arrow;
}
