import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../app/theme";
import type { Size } from "../../../ui/useElementSize";
import type { Point } from "../art/geometry";
import type { Cell } from "../model/gameState";

/** The point of the map in the middle of the window, in cells, and a cell's width in pixels. */
export interface Camera extends Point {
  scale: number;
}

const LARGEST = 340;
const LARGEST_FIT = 150;
const ANIMATION_MS = 320;

/** From the map to pixels in the window. The cell (0, 0) reaches from 0 to 1 both ways. */
export function project({ x, y, scale }: Camera, box: Size, at: Point): Point {
  return { x: (at.x - x) * scale + box.width / 2, y: (at.y - y) * scale + box.height / 2 };
}

export function unproject({ x, y, scale }: Camera, box: Size, at: Point): Point {
  return { x: (at.x - box.width / 2) / scale + x, y: (at.y - box.height / 2) / scale + y };
}

export function isInSight(camera: Camera, box: Size, cell: Cell): boolean {
  const { x, y } = project(camera, box, { x: cell.x + 0.5, y: cell.y + 0.5 });
  return x >= 0 && x <= box.width && y >= 0 && y <= box.height;
}

export function extent(cells: readonly Cell[], axis: "x" | "y"): [number, number] {
  const values = cells.length > 0 ? cells.map((cell) => cell[axis]) : [0];
  return [Math.min(...values), Math.max(...values) + 1];
}

/** Shows every tile, and every cell where the next could go. */
export function cameraFitting(cells: readonly Cell[], box: Size): Camera {
  const [[west, east], [north, south]] = [extent(cells, "x"), extent(cells, "y")];
  const scales = [box.width / (east - west + 2.2), box.height / (south - north + 2.2)];
  return { x: (west + east) / 2, y: (north + south) / 2, scale: Math.min(...scales, LARGEST_FIT) };
}

/** Moves the map by `shift` pixels and zooms about a pixel, but never out of sight of the tiles. */
export function cameraMoved(
  camera: Camera,
  box: Size,
  cells: readonly Cell[],
  { shift = { x: 0, y: 0 }, zoom = 1, about = project(camera, box, camera) }: Motion,
): Camera {
  const smallest = Math.min(cameraFitting(cells, box).scale * 0.7, 48);
  const scale = clamp(camera.scale * zoom, smallest, LARGEST);
  const held = unproject(camera, box, about);
  const follow = (axis: "x" | "y", size: number) =>
    clamp(held[axis] - (about[axis] + shift[axis] - size / 2) / scale, ...extent(cells, axis));
  return { x: follow("x", box.width), y: follow("y", box.height), scale };
}

export interface Motion {
  shift?: Point;
  zoom?: number;
  about?: Point;
}

/** The nearest camera that shows a whole cell, at least `least` pixels wide. */
export function cameraShowing(camera: Camera, box: Size, cell: Cell, least: number): Camera {
  const scale = Math.max(camera.scale, Math.min(least, LARGEST, box.width, box.height));
  const follow = (axis: "x" | "y", size: number) => {
    const middle = cell[axis] + 0.5;
    const reach = Math.max(size / 2 / scale - 0.5, 0);
    return middle + clamp(((camera[axis] - middle) * camera.scale) / scale, -reach, reach);
  };
  return { x: follow("x", box.width), y: follow("y", box.height), scale };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export interface AnimatedCamera {
  camera: Camera;
  /** Where the camera last stood still. What is not seen need not follow every frame. */
  resting: Camera;
}

/** Animates the camera towards `goal`. With `direct`, as during a drag, it jumps there. */
export function useAnimatedCamera(goal: Camera, direct: boolean): AnimatedCamera {
  const { x, y, scale } = goal;
  const [, redraw] = useState(0);
  const shown = useRef(goal);
  const jumps = direct || prefersReducedMotion();
  const isAtGoal = (camera: Camera) => camera.x === x && camera.y === y && camera.scale === scale;
  if (jumps && !isAtGoal(shown.current)) shown.current = goal;
  const resting = useRef(goal);
  if (isAtGoal(shown.current)) resting.current = shown.current;

  useLayoutEffect(() => {
    const from = shown.current;
    if (isAtGoal(from)) return;
    let start = 0;
    // The first frame is left to the change that has set the camera off.
    let frame = requestAnimationFrame(() => {
      start = performance.now();
      frame = requestAnimationFrame(step);
    });
    function step(): void {
      const left = Math.max(1 - (performance.now() - start) / ANIMATION_MS, 0) ** 3;
      const now = scale + (from.scale - scale) * left;
      // Weighted by scale, so that everything on the screen moves in a straight line.
      const share = (left * from.scale) / now;
      shown.current = { x: x + (from.x - x) * share, y: y + (from.y - y) * share, scale: now };
      redraw((count) => count + 1);
      if (left > 0) frame = requestAnimationFrame(step);
    }
    return () => cancelAnimationFrame(frame);
  }, [x, y, scale]);
  return { camera: shown.current, resting: resting.current };
}
