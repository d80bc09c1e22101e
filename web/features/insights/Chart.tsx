import "uplot/dist/uPlot.min.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { formatStatistic } from "../../i18n/format";
import { ScrollingTable } from "../../ui/ScrollingTable";
import { useElementSize } from "../../ui/useElementSize";
import { type Estimate, intervalText } from "./figures";
import { t } from "./locales";

export interface ChartPoint {
  /** For the table, and shorter for the axis. */
  label: string;
  tick: string;
  games: number;
  estimate: Estimate | undefined;
}

interface ChartProps {
  title: string;
  /** What the table calls the points. */
  heading: string;
  shape: "bars" | "line";
  share: boolean;
  points: readonly ChartPoint[];
}

const colour = (name: string) => () =>
  getComputedStyle(document.documentElement).getPropertyValue(name);

function optionsFor(
  { shape, share, points }: ChartProps,
  width: number,
  height: number,
): Plot.Options {
  const axis = {
    stroke: colour("--muted"),
    ticks: { show: false },
    grid: { stroke: colour("--line"), width: 1 },
  };
  const bars = Plot.paths.bars?.({ size: [0.6, 80] });
  const bound = { width: 0, points: { show: false }, show: shape === "line" };
  const every = Math.ceil((points.length * 90) / Math.max(width - 60, 1));
  return {
    width,
    height,
    legend: { show: false },
    cursor: { show: false },
    padding: [10, 24, 0, 0],
    scales: {
      x: { time: false, range: [-0.5, points.length - 0.5] },
      y: shape === "bars" ? { range: (_plot, _least, most) => [0, Math.min(1.15 * most, 1)] } : {},
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        size: 30,
        splits: () => [...points.keys()].filter((index) => shape === "bars" || index % every === 0),
        values: (_plot, splits) => splits.map((index) => points[index]?.tick ?? ""),
      },
      {
        ...axis,
        size: 56,
        values: (_plot, splits) => splits.map((value) => formatStatistic(value, share)),
      },
    ],
    series: [
      {},
      shape === "bars" && bars
        ? { paths: bars, fill: colour("--accent"), width: 0, points: { show: false } }
        : {
            stroke: colour("--accent"),
            width: 2,
            points: { show: true, size: 7, fill: colour("--accent") },
          },
      bound,
      bound,
    ],
    bands: shape === "line" ? [{ series: [2, 3], fill: "rgb(70 160 135 / 22%)" }] : [],
  };
}

/** Estimates as bars, or as a line within its interval, with the same figures in a table. */
export function Chart(props: ChartProps) {
  const { title, heading, share, points } = props;
  const box = useRef<HTMLDivElement>(null);
  const size = useElementSize(box);
  const data = JSON.stringify(points);
  useLayoutEffect(() => {
    if (!size || !box.current) return;
    const series = (["value", "high", "low"] as const).map((key) =>
      points.map(({ estimate }) => estimate?.[key] ?? null),
    );
    const plot = new Plot(
      optionsFor(props, size.width, size.height),
      [[...points.keys()], ...series],
      box.current,
    );
    const theme = new MutationObserver(() => plot.redraw());
    theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    return () => {
      theme.disconnect();
      plot.destroy();
    };
  }, [size, data, share]);
  return (
    <>
      <div ref={box} class="insight-chart" role="img" aria-label={title} />
      <details>
        <summary>{t("As a table")}</summary>
        <ScrollingTable label={title}>
          <thead>
            <tr>
              <th scope="col" class="name">
                {heading}
              </th>
              <th scope="col">{t("Games")}</th>
              <th scope="col">{title}</th>
            </tr>
          </thead>
          <tbody>
            {points.map(({ label, games, estimate }, index) => (
              <tr key={index}>
                <th scope="row" class="name">
                  {label}
                </th>
                <td>{games}</td>
                <td>
                  {estimate && formatStatistic(estimate.value, share)}{" "}
                  <span class="hint">{estimate && intervalText(estimate, share)}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </ScrollingTable>
      </details>
    </>
  );
}
