import "./arrows.css";
import { MarkBadge } from "../../../../features/reviews/MarkBadge";
import type { Path, Place } from "../../model/action";
import type { Arrow } from "../useBoard";
import { centreOf, type Layout, type Point, sizeOf } from "./layout";

// In squares.
const HEAD = 0.4;
/** An arrow starts and ends short of the centres, to leave the pieces in sight. */
const CLEARANCE = 0.2;

interface ArrowsProps {
  /** A review's or a lesson's. */
  arrows: readonly Arrow[];
  /** The viewer's own. */
  drawn: readonly Path[];
  layout: Layout;
}

export function Arrows({ arrows, drawn, layout }: ArrowsProps) {
  const { scale } = layout;
  if (arrows.length + drawn.length === 0) return null;
  return (
    <div class="trid-arrows" aria-hidden="true">
      <svg aria-hidden="true">
        {arrows.map(({ text, role, from, to }) => (
          <g key={text} data-mark={role} data-arrow={text} transform={`scale(${scale})`}>
            <Frame layout={layout} place={to} />
            {from !== to && <Shaft from={centreOf(layout, from)} to={centreOf(layout, to)} />}
          </g>
        ))}
        {drawn.map(({ from, to }) => (
          <g key={`${from}-${to}`} data-drawn={`${from}-${to}`} transform={`scale(${scale})`}>
            {from === to ? (
              <Frame layout={layout} place={to} />
            ) : (
              <Shaft from={centreOf(layout, from)} to={centreOf(layout, to)} />
            )}
          </g>
        ))}
      </svg>
      {arrows.map((arrow, index) => {
        const { x, y } = badgePoint(layout, arrow, arrows.slice(0, index));
        return (
          <span key={arrow.text} style={{ left: `${x * scale}px`, top: `${y * scale}px` }}>
            <MarkBadge of={arrow.role} />
          </span>
        );
      })}
    </div>
  );
}

function Frame({ layout, place }: { layout: Layout; place: Place }) {
  const { x, y } = centreOf(layout, place);
  const size = sizeOf(place) - 0.08;
  return <rect x={x - size / 2} y={y - size / 2} width={size} height={size} rx="0.08" />;
}

function Shaft({ from, to }: { from: Point; to: Point }) {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - CLEARANCE / 2;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
      <line x1={tip - HEAD} x2={CLEARANCE} />
      <path d={`M${tip} 0l${-HEAD} ${HEAD * 0.6}v${-HEAD * 1.2}Z`} />
    </g>
  );
}

/** A corner of the destination, away from the arrow's head and from earlier tags. */
function badgePoint(layout: Layout, { from, to }: Arrow, earlier: readonly Arrow[]): Point {
  const [start, end] = [centreOf(layout, from), centreOf(layout, to)];
  const reach = sizeOf(to) / 2;
  const corners = [1, -1].flatMap((across) =>
    [-1, 1].map((down) => ({ x: end.x + across * reach, y: end.y + down * reach })),
  );
  const taken = earlier.map((arrow, index) => badgePoint(layout, arrow, earlier.slice(0, index)));
  const gap = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
  const score = (corner: Point) =>
    taken.some((point) => gap(point, corner) < 0.5) ? 0 : gap(start, corner);
  return corners.reduce((best, corner) => (score(corner) > score(best) ? corner : best));
}
