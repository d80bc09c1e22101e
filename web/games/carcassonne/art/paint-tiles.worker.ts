// Paints tiles for sprites.ts. One tile takes a slow phone longer than a frame.
import type { Face } from "../model/tiles";
import { paintTile } from "./paint";

export interface SpriteOrder {
  key: string;
  face: Face;
  size: number;
}

export interface PaintedSprite {
  key: string;
  image: ImageBitmap;
}

self.onmessage = ({ data: { key, face, size } }: MessageEvent<SpriteOrder>) => {
  const canvas = new OffscreenCanvas(size, size);
  // The hint keeps it off the graphics card, which is slow at thousands of tiny paths.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paintTile(context, face);
  const painted: PaintedSprite = { key, image: canvas.transferToImageBitmap() };
  postMessage(painted, { transfer: [painted.image] });
};
