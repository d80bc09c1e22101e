import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawSprite, orderSprite, spriteSizeFor } from "../art/sprites";
import type { Face } from "../model/tiles";
import { describeFace } from "../text/words";

interface TileProps {
  face: Face;
  /** It is sharp up to this many CSS pixels. The style sheet says how large it is shown. */
  size: number;
  /** Whether it may be painted after the others, as one of many. */
  lazy?: boolean;
}

export function Tile({ face, size, lazy }: TileProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { kind, garden, turns } = face;
  const label = useMemo(() => describeFace(face), [kind, garden, turns]);
  const pixels = spriteSizeFor(size * devicePixelRatio);
  useLayoutEffect(() => {
    function draw(): boolean {
      const context = canvas.current?.getContext("2d");
      if (!context) return true;
      context.clearRect(0, 0, pixels, pixels);
      const isSharp = drawSprite(context, face, pixels, {
        left: 0,
        top: 0,
        wide: pixels,
        high: pixels,
      });
      context.canvas.setAttribute("aria-busy", `${!isSharp}`);
      return isSharp;
    }
    return draw() ? undefined : orderSprite(face, pixels, draw, lazy);
  }, [kind, garden, turns, pixels, lazy]);
  return (
    <canvas
      ref={canvas}
      class="land-tile"
      width={pixels}
      height={pixels}
      role="img"
      aria-label={label}
    />
  );
}
