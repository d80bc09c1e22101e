import { Group, MathUtils, type Object3D, type Vector3 } from "three";
import { prefersReducedMotion } from "../../../../app/theme";

const SLIDE_MS = 200;

/** A piece or an attack board as it should be shown. */
interface Animated {
  id: string;
  centre: Vector3;
  /** `build` is called again only when this changes. */
  look: string;
  build(): Object3D[];
}

interface Shown {
  group: Group;
  look?: string;
  from: Vector3;
  to: Vector3;
  start: number;
}

/** Keeps the pieces and attack boards in the scene, and slides each to its new place. */
export class SlideAnimator {
  readonly group = new Group();
  private shown = new Map<string, Shown>();

  show(objects: readonly Animated[]): void {
    const still = prefersReducedMotion();
    const before = this.shown;
    this.shown = new Map();
    this.group.clear();
    for (const { id, centre, look, build } of objects) {
      const shown = before.get(id) ?? { group: new Group(), from: centre, to: centre, start: 0 };
      if (!shown.to.equals(centre)) {
        shown.from = still ? centre : shown.group.position.clone();
        shown.to = centre;
        shown.start = still ? 0 : performance.now();
      }
      if (shown.look !== look) shown.group.clear().add(...build());
      shown.look = look;
      this.shown.set(id, shown);
      this.group.add(shown.group);
    }
  }

  /** Puts everything where it is at this moment, and tells whether anything is still sliding. */
  advance(): boolean {
    const now = performance.now();
    let sliding = false;
    for (const { group, from, to, start } of this.shown.values()) {
      const progress = MathUtils.smoothstep(now, start, start + SLIDE_MS);
      group.position.lerpVectors(from, to, progress);
      sliding ||= progress < 1;
    }
    return sliding;
  }
}
