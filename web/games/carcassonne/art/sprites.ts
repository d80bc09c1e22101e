import type { Face } from "../model/tiles";
import { paintTile } from "./paint";

const SIZES = [96, 160, 256, 512, 768];
/** About 100 MB, which holds a full map at every size that shows much of it. */
const MOST_PIXELS = 24_000_000;

/** The most recently used is last. */
const sprites = new Map<string, HTMLCanvasElement>();
let pixelsHeld = 0;

/** A tile painted at least `pixels` wide. Painting is slow and copying is not, so these are kept. */
export function spriteOf(face: Face, pixels: number): HTMLCanvasElement {
  const size = sizeFor(pixels);
  const key = keyOf(face, size);
  const sprite = sprites.get(key) ?? paintSprite(face, size);
  sprites.delete(key);
  sprites.set(key, sprite);
  for (const [oldest, { width }] of sprites) {
    if (pixelsHeld <= MOST_PIXELS) break;
    sprites.delete(oldest);
    pixelsHeld -= width * width;
  }
  return sprite;
}

/** The best sprite that is already in the cache. */
export function cachedSprite(face: Face, pixels: number): HTMLCanvasElement | undefined {
  const sizes = [sizeFor(pixels), ...[...SIZES].reverse()];
  return sizes.map((size) => sprites.get(keyOf(face, size))).find(Boolean);
}

function sizeFor(pixels: number): number {
  return SIZES.find((size) => size >= pixels) ?? Math.max(...SIZES);
}

function keyOf({ kind, garden, turns }: Face, size: number): string {
  return `${kind.name} ${garden} ${turns} ${size}`;
}

function paintSprite(face: Face, size: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  // The hint keeps it off the graphics card, which is slow at thousands of tiny paths.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paintTile(context, face);
  pixelsHeld += size * size;
  return canvas;
}
