import "./graph.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../i18n/format";
import { t } from "../../i18n/locales";
import { type Size, useElementSize } from "../../ui/useElementSize";
import { amount, costliest, momentOf, type Study } from "./analysis";
import type { Cursor } from "./cursor";
import { Name } from "./names";
import { type Plot, plotOf } from "./plot";
import type { Scene } from "./useReview";

/** In pixels: how much nearer than it is a mistake counts, so that a finger can hit it. */
const PULL = 8;
/** In pixels: a chapter that is narrower has no room for its name. */
const NAMED_CHAPTER = 26;

/** The course of the game. The page's keys move it, as they do from anywhere. */
export function Graph({ study, cursor }: { study: Study; cursor: Cursor }) {
  const { scene, path, goTo } = cursor;
  const area = useRef<HTMLDivElement>(null);
  const box = useElementSize(area);
  const plot = useMemo(() => box && plotOf(study, box), [study, box]);
  const [pointed, point] = useState<Scene | undefined>(undefined);

  function sceneAt({ clientX }: MouseEvent): Scene | undefined {
    if (!plot || !area.current) return undefined;
    const x = clientX - area.current.getBoundingClientRect().left;
    const pull = Math.min(PULL, (box?.width ?? 0) / path.length);
    const gap = (one: Scene) => Math.abs(plot.xOf(one) - x) - (one.mistake ? pull : 0);
    return [...path].sort((one, other) => gap(one) - gap(other))[0];
  }

  return (
    <section class="review-card review-graph" aria-label={t("The course of the game")}>
      <Legend study={study} scene={pointed ?? scene} />
      <div
        ref={area}
        class="review-plot"
        role="slider"
        tabIndex={0}
        aria-label={t("Decision")}
        aria-valuemin={1}
        aria-valuemax={study.scenes.length}
        aria-valuenow={scene.index + 1}
        aria-valuetext={momentOf(study, scene)}
        onPointerUp={(event) => event.button === 0 && goTo(sceneAt(event))}
        onPointerMove={(event) => (event.buttons === 1 ? goTo : point)(sceneAt(event))}
        onPointerDown={() => point(undefined)}
        onPointerLeave={() => point(undefined)}
      >
        {box && plot && (
          <svg aria-hidden="true">
            <Course plot={plot} box={box} balance={study.game.commentary.balance !== undefined} />
            {pointed && <path class="review-pointed" d={`M${plot.xOf(pointed)} 0v${box.height}`} />}
            <path class="review-now" d={`M${plot.xOf(scene)} 0v${box.height}`} />
            <Mistakes plot={plot} path={path} />
            <circle class="review-now" cx={plot.xOf(scene)} cy={plot.yOf(scene)} r="8" />
          </svg>
        )}
      </div>
    </section>
  );
}

function Course({ plot, box, balance }: { plot: Plot; box: Size; balance: boolean }) {
  const { lines, levels, chapters } = plot;
  const { width, height } = box;
  const ends = lines[0]?.split(" ").map((point) => point.split(",")[1]) ?? [];
  return (
    <>
      {balance && (
        <>
          <rect class="review-behind" width={width} height={height} />
          <polygon
            class="review-ahead"
            points={`0,${height} 0,${ends[0]} ${lines[0]} ${width},${ends.at(-1)} ${width},${height}`}
          />
        </>
      )}
      {levels.map(({ y }) => (
        <path key={y} class="review-rule" d={`M0 ${y}h${width}`} />
      ))}
      {chapters.map(({ x, label }, index) => (
        <g key={x}>
          <path class="review-rule" d={`M${x} 0v${height}`} />
          {(chapters[index + 1]?.x ?? width) - x >= NAMED_CHAPTER && (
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

/** A cross for each, the larger the more it cost. */
function Mistakes({ plot, path }: { plot: Plot; path: readonly Scene[] }) {
  const mistakes = costliest(path).reverse();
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
function Legend({ study, scene }: { study: Study; scene: Scene }) {
  const { commentary } = study.game;
  return (
    <p class="review-legend">
      <span class="hint">{momentOf(study, scene)}</span>
      {commentary.balance ? (
        <b>{leadOf(study, scene.outlook[0] ?? 0, commentary.balance.decisive)}</b>
      ) : (
        study.state.seats.map(({ seat }) => (
          <span key={seat} class="review-key">
            <svg aria-hidden="true">
              <polyline data-line={seat} points="0,5 22,5" />
            </svg>
            <Name state={study.state} seat={seat} />{" "}
            <b>{formatNumber(scene.outlook[seat] ?? 0, 0)}</b>
          </span>
        ))
      )}
    </p>
  );
}

function leadOf(study: Study, lead: number, decisive: number): string {
  const side = study.rules.roles[lead > 0 ? 0 : 1] ?? "";
  if (Math.abs(lead) >= decisive) return t("{side} wins by force", { side });
  if (Math.abs(lead) < study.review.near_tie) return t("The game is level");
  return t("{side} leads by {amount}", { side, amount: amount(study, Math.abs(lead)) });
}
