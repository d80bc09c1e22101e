import { type Disc, type Line, type Point, pathOf } from "./geometry";

const INK = "#4a3524";

/** A canvas that takes SVG path data, in a tile's units. */
export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {
    context.lineJoin = "round";
  }

  fill(path: string, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path));
  }

  stroke(path: string | Line, colour: string, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke(new Path2D(typeof path === "string" ? path : pathOf(path)));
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
