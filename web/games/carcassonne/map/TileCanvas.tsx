import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../../ui/useElementSize";
import { cachedSprite, spriteOf } from "../art/sprites";
import type { LaidTile } from "../model/gameState";
import { type Camera, project } from "./camera";

/** How long one frame may spend on painting tiles; the rest follow in later frames. */
const PAINTING_MS = 10;
const FIRST_PAINTING_MS = 120;

interface TileCanvasProps {
  tiles: readonly LaidTile[];
  camera: Camera;
  box: Size;
}

/** The tiles that are in sight, on one canvas. */
export function TileCanvas({ tiles, camera, box }: TileCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let frame = 0;
    function draw(): void {
      const context = canvas.current?.getContext("2d");
      if (context && !drawTiles(context, { tiles, camera, box }))
        frame = requestAnimationFrame(draw);
    }
    draw();
    return () => cancelAnimationFrame(frame);
  }, [tiles, camera, box]);
  const [width, height] = [box.width, box.height].map((size) =>
    Math.round(size * devicePixelRatio),
  );
  return <canvas ref={canvas} width={width} height={height} />;
}

/** Returns false if some tile has not yet been painted at the needed size. */
function drawTiles(
  context: CanvasRenderingContext2D,
  { tiles, camera, box }: TileCanvasProps,
): boolean {
  const { width, height } = context.canvas;
  // Whole pixels, or hairlines would show between the tiles.
  const pixel = (x: number, y: number) => {
    const at = project(camera, box, { x, y });
    return [Math.round(at.x * devicePixelRatio), Math.round(at.y * devicePixelRatio)] as const;
  };
  const seen = tiles.flatMap(({ x, y, face }) => {
    const [[left, top], [right, bottom]] = [pixel(x, y), pixel(x + 1, y + 1)];
    if (right < 0 || bottom < 0 || left > width || top > height) return [];
    return { face, left, top, wide: right - left, high: bottom - top };
  });

  const size = camera.scale * devicePixelRatio;
  context.clearRect(0, 0, width, height);
  context.fillStyle = "rgb(40 30 10 / 28%)";
  for (const { left, top, wide, high } of seen) {
    context.fillRect(left + size / 70, top + size / 35, wide, high);
  }

  const anyBlank = seen.some(({ face }) => !cachedSprite(face, size));
  const deadline = performance.now() + (anyBlank ? FIRST_PAINTING_MS : PAINTING_MS);
  const sharp = seen.every(({ face }) => performance.now() < deadline && spriteOf(face, size));
  for (const { face, left, top, wide, high } of seen) {
    const sprite = cachedSprite(face, size);
    if (sprite) context.drawImage(sprite, left, top, wide, high);
  }
  context.canvas.setAttribute("aria-busy", `${!sharp}`);
  return sharp;
}
