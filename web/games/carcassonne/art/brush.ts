import { type Disc, type Line, type Point, pathOf } from "./geometry";

const INK = "#4a3524";

/** The same houses and trees stand on many tiles, and each tile is painted at several sizes. */
const paths = new Map<string, Path2D>();

function parsed(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** A canvas that takes SVG path data, in a tile's units. */
export class Brush {
  constructor(readonly context: OffscreenCanvasRenderingContext2D) {
    context.lineJoin = "round";
  }

  fill(path: string, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(parsed(path));
  }

  stroke(path: string | Line, colour: string, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke(typeof path === "string" ? parsed(path) : new Path2D(pathOf(path)));
  }

  /** Filled, and outlined in ink. */
  shape(path: string, colour: string): void {
    this.fill(path, colour);
    this.stroke(path, INK, 0.5);
  }

  /** Draws with the origin moved to a point. */
  at({ x, y }: Point, draw: () => void, scale = 1, angle = 0): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }
}

export function oval(x: number, y: number, wide: number, high = wide): string {
  const arc = `a${wide} ${high} 0 1 0`;
  return `M${x - wide} ${y}${arc} ${2 * wide} 0${arc} ${-2 * wide} 0Z`;
}

export function disc({ x, y, radius }: Disc): string {
  return oval(x, y, radius);
}
