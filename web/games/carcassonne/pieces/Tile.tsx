import { useLayoutEffect, useRef } from "preact/hooks";
import { spriteOf } from "../art/sprites";
import type { Face } from "../model/tiles";
import { describeFace } from "../text/words";

/** The longest run of painting, so that a list of a hundred tiles does not freeze the page. */
const PAINT_BATCH_MS = 12;

const unpainted = new Set<() => void>();

interface TileProps {
  face: Face;
  /** It is sharp up to this many CSS pixels. The style sheet says how large it is shown. */
  size: number;
  /** Whether it may be painted a little later, as one of many. */
  lazy?: boolean;
}

export function Tile({ face, size, lazy }: TileProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { kind, garden, turns } = face;
  useLayoutEffect(() => {
    function paint(): void {
      if (!canvas.current) return;
      const sprite = spriteOf({ kind, garden, turns }, size * devicePixelRatio);
      canvas.current.width = canvas.current.height = sprite.width;
      canvas.current.getContext("2d")?.drawImage(sprite, 0, 0);
    }
    if (!lazy) return paint();
    if (unpainted.size === 0) setTimeout(paintSome);
    unpainted.add(paint);
    return () => void unpainted.delete(paint);
  }, [kind, garden, turns, size, lazy]);
  return <canvas ref={canvas} class="land-tile" role="img" aria-label={describeFace(face)} />;
}

function paintSome(): void {
  const deadline = performance.now() + PAINT_BATCH_MS;
  for (const paint of unpainted) {
    if (performance.now() > deadline) break;
    unpainted.delete(paint);
    paint();
  }
  if (unpainted.size > 0) setTimeout(paintSome);
}
