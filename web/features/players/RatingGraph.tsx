import { useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { formatDate } from "../../i18n/format";
import { type Size, useElementSize } from "../../ui/useElementSize";
import { t } from "./locales";

type RatingAt = Schemas["RatingPoint"];

const MARGIN = { left: 40, right: 8, top: 8, bottom: 24 };
const STEPS = [25, 50, 100, 250, 500, 1000];
const MOST_STEPS = 5;

interface RatingGraphProps {
  /** The rating after each game, oldest first. It is never empty. */
  points: readonly RatingAt[];
  /** The rating before the first of them, if that is known. */
  before?: Schemas["FirstRating"];
}

/** The rating game by game, in a band of its uncertainty. */
export function RatingGraph({ points, before }: RatingGraphProps) {
  const frame = useRef<HTMLDivElement>(null);
  const box = useElementSize(frame);
  const start = before && points[0] ? [{ ...points[0], ...before }] : [];
  return (
    <div class="rating-graph" ref={frame}>
      {box && <Plot points={[...start, ...points]} box={box} />}
    </div>
  );
}

function Plot({ points, box: { width, height } }: { points: readonly RatingAt[]; box: Size }) {
  const [pointed, setPointed] = useState<number | null>(null);
  const low = Math.min(...points.map(({ rating, uncertainty }) => rating - uncertainty));
  const high = Math.max(...points.map(({ rating, uncertainty }) => rating + uncertainty));
  const stride = (width - MARGIN.left - MARGIN.right) / Math.max(points.length - 1, 1);
  const x = (index: number) => MARGIN.left + index * stride;
  const y = (rating: number) =>
    MARGIN.top + ((high - rating) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
  const line = (deviations: number) =>
    points.map(({ rating, uncertainty }, i) => `${x(i)},${y(rating + deviations * uncertainty)}`);

  const [first, last] = [points[0], points.at(-1)];
  const index = pointed ?? points.length - 1;
  const marked = points[index];
  if (!first || !last || !marked) return null;
  const reading = `${formatDate(marked.at)}: ${marked.rating} ± ${marked.uncertainty}`;
  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={t("The rating went from {first} to {last}", {
        first: first.rating,
        last: last.rating,
      })}
      onPointerMove={({ clientX, currentTarget }) => {
        const along = clientX - currentTarget.getBoundingClientRect().left - MARGIN.left;
        setPointed(Math.min(Math.max(Math.round(along / stride), 0), points.length - 1));
      }}
      onPointerLeave={() => setPointed(null)}
    >
      <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
      {ticksBetween(low, high).map((tick) => (
        <g key={tick}>
          <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(tick)} y2={y(tick)} />
          <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">
            {tick}
          </text>
        </g>
      ))}
      <polyline points={line(0).join(" ")} />
      <circle cx={x(index)} cy={y(marked.rating)} r="4" />
      <text x={MARGIN.left} y={height - 4}>
        {formatDate(first.at)}
      </text>
      <text x={width - MARGIN.right} y={height - 4} text-anchor="end">
        {pointed === null ? formatDate(last.at) : reading}
      </text>
    </svg>
  );
}

function ticksBetween(low: number, high: number): number[] {
  const step = STEPS.find((size) => (high - low) / size <= MOST_STEPS) ?? high - low;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}
