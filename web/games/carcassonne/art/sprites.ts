// Painting a tile is slow and copying it is not, so a worker paints each once, and it is kept here.
import { type Face, QUARTER_TURNS } from "../model/tiles";
import type { PaintedSprite, SpriteOrder } from "./paint-tiles.worker";

const SIZES = [96, 160, 256, 512, 768];
/** About 100 MB, which holds a full map at every size that shows much of it. */
const MOST_PIXELS = 24_000_000;
/** Enough to keep the worker busy. Further orders wait here, where they can be withdrawn. */
const MOST_SENT = 6;
const RETRY_MS = 2000;

interface Waiter {
  onPainted(): void;
  lazy: boolean;
}

/** A place on a canvas, in its pixels. */
export interface Area {
  left: number;
  top: number;
  wide: number;
  high: number;
}

/** The most recently used is last. */
const sprites = new Map<string, ImageBitmap>();
let pixelsHeld = 0;

const wanted = new Map<string, { order: SpriteOrder; waiters: Set<Waiter> }>();
const sent = new Set<string>();
let willSend = false;
let worker: Worker | undefined;

/** The width of the sprite that is sharp at that many pixels. */
export function spriteSizeFor(pixels: number): number {
  return SIZES.find((size) => size >= pixels) ?? Math.max(...SIZES);
}

/** Returns false if that size has not been painted. It then draws the likest sprite, if any. */
export function drawSprite(
  context: CanvasRenderingContext2D,
  face: Face,
  size: number,
  area: Area,
): boolean {
  const key = keyOf(face, size);
  const sprite = sprites.get(key);
  if (!sprite) {
    drawSubstitute(context, face, area);
    return false;
  }
  sprites.delete(key);
  sprites.set(key, sprite);
  context.drawImage(sprite, area.left, area.top, area.wide, area.high);
  return true;
}

/** Has a sprite painted, after all others if it is `lazy`. Returns a function that withdraws that. */
export function orderSprite(
  face: Face,
  size: number,
  onPainted: () => void,
  lazy = false,
): () => void {
  const key = keyOf(face, size);
  const waiter = { onPainted, lazy };
  const entry = wanted.get(key) ?? { order: { key, face, size }, waiters: new Set() };
  // Later, so that the orders of one redraw are sent by their urgency.
  if (!willSend) queueMicrotask(sendOrders);
  willSend = true;
  wanted.set(key, entry);
  entry.waiters.add(waiter);
  return () => {
    if (entry.waiters.delete(waiter) && entry.waiters.size === 0 && wanted.get(key) === entry)
      wanted.delete(key);
  };
}

function keyOf({ kind, garden, turns }: Face, size: number): string {
  return `${kind.name} ${garden} ${turns} ${size}`;
}

/** Another size, or else another rotation, on which only the buildings stand the wrong way. */
function drawSubstitute(context: CanvasRenderingContext2D, face: Face, area: Area): void {
  for (const missing of QUARTER_TURNS) {
    const other = { ...face, turns: (face.turns + 4 - missing) % 4 };
    const sprite = SIZES.flatMap((size) => sprites.get(keyOf(other, size)) ?? []).at(-1);
    if (!sprite) continue;
    context.save();
    context.transform(
      area.wide,
      0,
      0,
      area.high,
      area.left + area.wide / 2,
      area.top + area.high / 2,
    );
    context.rotate((missing * Math.PI) / 2);
    context.drawImage(sprite, -0.5, -0.5, 1, 1);
    context.restore();
    return;
  }
}

function sendOrders(): void {
  willSend = false;
  const unsent = [...wanted.values()].filter(({ order }) => !sent.has(order.key));
  const urgent = unsent.filter(({ waiters }) => [...waiters].some(({ lazy }) => !lazy));
  for (const { order } of (urgent.length > 0 ? urgent : unsent).slice(0, MOST_SENT - sent.size)) {
    worker ??= startWorker();
    worker.postMessage(order);
    sent.add(order.key);
  }
}

function startWorker(): Worker {
  const started = new Worker("/assets/paint-tiles.worker.js");
  started.onmessage = ({ data }: MessageEvent<PaintedSprite>) => receive(data);
  // Its script may have failed to load while the network was down.
  started.onerror = () => {
    started.terminate();
    setTimeout(() => {
      worker = undefined;
      sent.clear();
      sendOrders();
    }, RETRY_MS);
  };
  return started;
}

function receive({ key, image }: PaintedSprite): void {
  sent.delete(key);
  sprites.set(key, image);
  pixelsHeld += image.width ** 2;
  for (const [oldest, sprite] of sprites) {
    if (pixelsHeld <= MOST_PIXELS) break;
    sprites.delete(oldest);
    pixelsHeld -= sprite.width ** 2;
    sprite.close();
  }
  const waiters = wanted.get(key)?.waiters ?? [];
  wanted.delete(key);
  sendOrders();
  for (const { onPainted } of waiters) onPainted();
}
