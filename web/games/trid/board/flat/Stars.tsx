import { STAR_POINTS } from "../../icons/star";
import { pieceOn } from "../../model/position";
import type { Display } from "../useBoard";
import { centreOf, type Layout } from "./layout";

/** A lesson's goals. On a piece, a star keeps to the corner. */
export function Stars({ display, layout }: { display: Display; layout: Layout }) {
  return (
    <>
      {[...display.goals].map((place) => {
        const { x, y } = centreOf(layout, place);
        const [aside, size] = pieceOn(display.position, place) ? [0.32, 0.52] : [0, 0.76];
        const style = { left: `${x + aside}em`, top: `${y - aside}em`, width: `${size}em` };
        return (
          <svg key={place} class="trid-star" style={style} viewBox="-1 -1 2 2" aria-hidden="true">
            <polygon points={STAR_POINTS.join(" ")} />
          </svg>
        );
      })}
    </>
  );
}
