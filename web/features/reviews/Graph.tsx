import "./graph.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../i18n/format";
import { type Size, useElementSize } from "../../ui/useElementSize";
import { type Analysis, amount, decisionCount, positionLabel, worstMistakes } from "./analysis";
import type { Cursor } from "./cursor";
import { t } from "./locales";
import { SeatPlayerName } from "./names";
import { type Plot, plotOf } from "./plot";
import type { Scene } from "./useReview";

/** A mistake counts as this much nearer to the pointer than it is, so that a finger can hit it. */
const MISTAKE_SNAP_PX = 8;
/** A narrower chapter has no room for its name. */
const MIN_CHAPTER_LABEL_PX = 26;

/** The graph of the game. As a slider it needs no key handler, since `useCursor` has the keys. */
export function Graph({ analysis, cursor }: { analysis: Analysis; cursor: Cursor }) {
  const { scene, path, goTo } = cursor;
  const area = useRef<HTMLDivElement>(null);
  const box = useElementSize(area);
  const plot = useMemo(() => box && plotOf(analysis, box), [analysis, box]);
  const [pointed, point] = useState<Scene | undefined>(undefined);

  function sceneAt({ clientX }: MouseEvent): Scene | undefined {
    if (!plot || !area.current) return undefined;
    const x = clientX - area.current.getBoundingClientRect().left;
    const pull = Math.min(MISTAKE_SNAP_PX, (box?.width ?? 0) / path.length);
    const gap = (one: Scene) => Math.abs(plot.xOf(one) - x) - (one.mistake ? pull : 0);
    return [...path].sort((one, other) => gap(one) - gap(other))[0];
  }

  return (
    <section class="review-card review-graph" aria-label={t("The course of the game")}>
      <Legend analysis={analysis} scene={pointed ?? scene} />
      <div
        ref={area}
        class="review-plot"
        role="slider"
        tabIndex={0}
        aria-label={t("Decision")}
        aria-valuemin={1}
        aria-valuemax={decisionCount(analysis)}
        aria-valuenow={scene.index + 1}
        aria-valuetext={positionLabel(analysis, scene)}
        onPointerUp={(event) => event.button === 0 && goTo(sceneAt(event))}
        onPointerMove={(event) => (event.buttons === 1 ? goTo : point)(sceneAt(event))}
        onPointerDown={() => point(undefined)}
        onPointerLeave={() => point(undefined)}
      >
        {box && plot && (
          <svg aria-hidden="true">
            <Lines plot={plot} box={box} balance={analysis.game.commentary.balance !== undefined} />
            {pointed && <path class="review-hovered" d={`M${plot.xOf(pointed)} 0v${box.height}`} />}
            <path class="review-current" d={`M${plot.xOf(scene)} 0v${box.height}`} />
            <Mistakes plot={plot} path={path} />
            <circle class="review-current" cx={plot.xOf(scene)} cy={plot.yOf(scene)} r="8" />
          </svg>
        )}
      </div>
    </section>
  );
}

function Lines({ plot, box, balance }: { plot: Plot; box: Size; balance: boolean }) {
  const { lines, levels, chapters, end } = plot;
  const { width, height } = box;
  const ends = lines[0]?.split(" ").map((point) => point.split(",")[1]) ?? [];
  return (
    <>
      {balance && (
        <>
          <rect class="review-behind" width={end} height={height} />
          <polygon
            class="review-ahead"
            points={`0,${height} 0,${ends[0]} ${lines[0]} ${end},${ends.at(-1)} ${end},${height}`}
          />
        </>
      )}
      {levels.map(({ y }) => (
        <path key={y} class="review-gridline" d={`M0 ${y}h${width}`} />
      ))}
      {chapters.map(({ x, label }, index) => (
        <g key={x}>
          <path class="review-gridline" d={`M${x} 0v${height}`} />
          {(chapters[index + 1]?.x ?? width) - x >= MIN_CHAPTER_LABEL_PX && (
            <text x={x + 3} y={height - 3}>
              {label}
            </text>
          )}
        </g>
      ))}
      {!balance &&
        lines.map((points, seat) => <polyline key={seat} data-line={seat} points={points} />)}
      {levels.map(({ y, label }) => (
        <text key={y} x="3" y={Math.min(Math.max(y - 3, 10), height - 14)}>
          {label}
        </text>
      ))}
    </>
  );
}

/** Draws a cross for each mistake. Worse mistakes get larger crosses. */
function Mistakes({ plot, path }: { plot: Plot; path: readonly Scene[] }) {
  const mistakes = worstMistakes(path).reverse();
  return mistakes.map((scene, rank) => (
    <g
      key={scene.move}
      class="review-mistake"
      data-mark="mistake"
      data-move={scene.move}
      transform={`translate(${plot.xOf(scene)} ${plot.yOf(scene)}) scale(${0.6 + 0.4 * ((rank + 1) / mistakes.length) ** 3})`}
    >
      <circle r="6.5" />
      <path d="m-2.5-2.5 5 5m0-5-5 5" />
    </g>
  ));
}

/** How the game stands after a decision. */
function Legend({ analysis, scene }: { analysis: Analysis; scene: Scene }) {
  const { commentary } = analysis.game;
  return (
    <p class="review-legend">
      <span class="hint">{positionLabel(analysis, scene)}</span>
      {commentary.balance ? (
        <b>{leadOf(analysis, scene.outlook[0] ?? 0, commentary.balance.decisive)}</b>
      ) : (
        analysis.state.seats.map(({ seat }) => (
          <span key={seat} class="review-legend-item">
            <svg aria-hidden="true">
              <polyline data-line={seat} points="0,5 22,5" />
            </svg>
            <SeatPlayerName state={analysis.state} seat={seat} />{" "}
            <b>{formatNumber(scene.outlook[seat] ?? 0, 0)}</b>
          </span>
        ))
      )}
    </p>
  );
}

function leadOf(analysis: Analysis, lead: number, decisive: number): string {
  const side = analysis.rules.roles[lead > 0 ? 0 : 1] ?? "";
  if (Math.abs(lead) >= decisive) return t("{side} wins by force", { side });
  if (Math.abs(lead) < analysis.review.near_tie) return t("The game is level");
  return t("{side} leads by {amount}", { side, amount: amount(analysis, Math.abs(lead)) });
}
