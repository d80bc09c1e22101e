import { Plane, type Ray, Vector3 } from "three";
import { pieceOn } from "../../model/position";
import { hotspotsOf } from "../hotspots";
import type { Hotspot } from "../selection";
import type { Display } from "../useBoard";
import { handleCentre, levelCentre, pinFoot, rotationCentre, squareCentre } from "./coordinates";
import { HEIGHTS } from "./models";

/**
 * What a ray can meet, in order of precedence. The levels are glass, so a click goes through them
 * to what the eye sees: a destination's dot, then anything solid, then a destination's pane.
 */
const PRECEDENCE = ["control", "dot", "solid", "destination", "glass"] as const;

interface Hit {
  layer: (typeof PRECEDENCE)[number];
  point: Vector3;
}

/** A hotspot's shape, for ray casting. */
export interface Body {
  spot: Hotspot;
  /** Points on the body, the most natural one to click first. */
  aims: Vector3[];
  hit(ray: Ray): Hit | undefined;
}

const UP = new Vector3(0, 1, 0);

export function bodiesOf(display: Display): Body[] {
  const { near } = display;
  return hotspotsOf(display).map((spot) => {
    const { type, place } = spot;
    const target = display.targets.get(place);
    if (type === "handle") return ball(spot, handleCentre(place, near), 0.42, "solid");
    if (type === "pin") {
      if (!target) return ball(spot, pinFoot(place, near), 0.16, "glass");
      if (place === display.selected)
        return ball(spot, rotationCentre(place, near), 0.42, "control");
      return pane(spot, levelCentre(place, near), 2, "dot");
    }
    const centre = squareCentre(place, near);
    const square = pane(spot, centre, 1, target === "move" ? "dot" : target && "destination");
    const piece = pieceOn(display.position, place);
    return piece ? withPiece(square, centre, HEIGHTS[piece.kind]) : square;
  });
}

export function pick(bodies: readonly Body[], ray: Ray): Hotspot | undefined {
  return bodies
    .flatMap(({ spot, hit }) => {
      const met = hit(ray);
      if (!met) return [];
      const distance = met.point.distanceTo(ray.origin);
      return [{ spot, precedence: PRECEDENCE.indexOf(met.layer), distance }];
    })
    .sort((one, other) => one.precedence - other.precedence || one.distance - other.distance)[0]
    ?.spot;
}

function ball(spot: Hotspot, centre: Vector3, radius: number, layer: Hit["layer"]): Body {
  return {
    spot,
    aims: [centre, ...ringAround(centre, 0.7 * radius)],
    hit: (ray) => (ray.distanceToPoint(centre) < radius ? { layer, point: centre } : undefined),
  };
}

function pane(spot: Hotspot, centre: Vector3, width: number, mark?: "dot" | "destination"): Body {
  const plane = new Plane(UP, -centre.y);
  return {
    spot,
    aims: [centre, ...ringAround(centre, 0.3 * width), ...ringAround(centre, 0.42 * width)],
    hit(ray) {
      const point = ray.intersectPlane(plane, new Vector3());
      if (!point) return undefined;
      const reach = Math.max(Math.abs(point.x - centre.x), Math.abs(point.z - centre.z));
      if (reach > width / 2) return undefined;
      if (mark === "dot" && reach < 0.24) return { layer: "dot", point };
      return { layer: mark ? "destination" : "glass", point };
    },
  };
}

/** A piece counts as a cone with a rounded top, which is easier to hit than its real outline. */
function withPiece(square: Body, centre: Vector3, height: number): Body {
  const atHeight = (share: number) => centre.clone().addScaledVector(UP, share * height);
  const [bottom, top] = [atHeight(0.12), atHeight(0.86)];
  return {
    spot: square.spot,
    aims: [atHeight(0.4), top, ...square.aims],
    hit(ray) {
      const point = new Vector3();
      const distance = Math.sqrt(ray.distanceSqToSegment(bottom, top, undefined, point));
      const radius = 0.28 - (0.12 * (point.y - centre.y)) / height;
      return distance < radius ? { layer: "solid", point } : square.hit(ray);
    },
  };
}

function ringAround({ x, y, z }: Vector3, reach: number): Vector3[] {
  const steps = [0, -reach, reach];
  return steps.flatMap((dx) => steps.map((dz) => new Vector3(x + dx, y, z + dz))).slice(1);
}
