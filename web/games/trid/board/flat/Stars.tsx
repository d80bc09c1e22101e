import { manOn } from "../../model/position";
import { STAR_POINTS } from "../../icons/star";
import type { Picture } from "../useBoard";
import { centreOf, type Layout } from "./layout";

/** A lesson's goals. On a man, a star keeps to the corner. */
export function Stars({ picture, layout }: { picture: Picture; layout: Layout }) {
  return (
    <>
      {[...picture.goals].map((place) => {
        const { x, y } = centreOf(layout, place);
        const [aside, size] = manOn(picture.position, place) ? [0.32, 0.52] : [0, 0.76];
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
