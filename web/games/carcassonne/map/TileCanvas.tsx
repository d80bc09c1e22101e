import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../../ui/useElementSize";
import { drawSprite, orderSprite, spriteSizeFor } from "../art/sprites";
import type { LaidTile } from "../model/gameState";
import type { Face } from "../model/tiles";
import { type Camera, project } from "./camera";

/** While many tiles are being painted, the map is redrawn only this often. */
const REDRAW_MS = 100;

interface TileCanvasProps {
  tiles: readonly LaidTile[];
  camera: Camera;
  box: Size;
}

/** The tiles that are in sight, on one canvas. */
export function TileCanvas({ tiles, camera, box }: TileCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Most new views have the same tiles at rest.
  const layout = useMemo(
    () =>
      tiles
        .map(({ x, y, face }) => `${x} ${y} ${face.kind.name} ${face.garden} ${face.turns}`)
        .join(),
    [tiles],
  );
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let withdrawals: (() => void)[] = [];
    const spriteSize = spriteSizeFor(camera.scale * devicePixelRatio);
    function stop(): void {
      clearTimeout(timer);
      timer = undefined;
      for (const withdraw of withdrawals) withdraw();
    }
    function drawSoon(): void {
      timer ??= setTimeout(draw, withdrawals.length > 1 ? REDRAW_MS : 0);
    }
    function draw(): void {
      stop();
      const context = canvas.current?.getContext("2d");
      const unpainted = context ? drawTiles(context, { tiles, camera, box }, spriteSize) : [];
      withdrawals = unpainted.map((face) => orderSprite(face, spriteSize, drawSoon));
    }
    draw();
    return stop;
  }, [layout, camera, box]);
  const [width, height] = [box.width, box.height].map((size) =>
    Math.round(size * devicePixelRatio),
  );
  return <canvas ref={canvas} width={width} height={height} />;
}

/** Returns the faces that have not yet been painted at that size. */
function drawTiles(
  context: CanvasRenderingContext2D,
  { tiles, camera, box }: TileCanvasProps,
  spriteSize: number,
): Face[] {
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

  const unpainted = seen.filter((tile) => !drawSprite(context, tile.face, spriteSize, tile));
  context.canvas.setAttribute("aria-busy", `${unpainted.length > 0}`);
  return unpainted.map(({ face }) => face);
}
