import "./map.css";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Mark } from "../../../features/reviews/MarkBadge";
import type { Size } from "../../../ui/useElementSize";
import { useKeys } from "../../../ui/useKeys";
import { distance } from "../art/geometry";
import { placeKey } from "../model/atlas";
import type { Cell, Land, Standing } from "../model/gameState";
import { t } from "../locales";
import type { Spotlight } from "../board/useHighlight";
import type { Turn } from "../board/useTurn";
import { project, unproject } from "./camera";
import { fociOf, Ghosts } from "./ReviewMarks";
import { pointOf, useGestures } from "./useGestures";
import { Crosses, LastTile, Light, Points, pointAt, StandingFigure, Tints } from "./Overlays";
import { useTraffic } from "./useTransitions";
import { CLOSER, FARTHER, PANS, Steering } from "./CameraButtons";
import { BY_FINGER, FigureButtons, Openings, SPOT_PIXELS, Spots } from "./MapButtons";
import { Tiles } from "./Tiles";
import { type Focus, useViewpoint } from "./useCamera";

/** A chosen tile must show beside the finger. Under a mouse it must stay put, to be clicked again. */
const PREVIEW_PIXELS = BY_FINGER ? 64 : 0;

interface LandMapProps {
  land: Land;
  box: Size;
  seat: number | null;
  turn: Turn;
  spotlight: Spotlight;
  tinted: boolean;
  /** The cells to cross out. */
  holes: readonly Cell[];
  marks: readonly Mark[];
}

export function LandMap(props: LandMapProps) {
  const { land, box, seat, turn, spotlight, tinted, holes, marks } = props;
  const root = useRef<HTMLDivElement>(null);
  const [reached, reach] = useState<Cell | null>(null);
  const sought = spotlight.sought ?? (turn.step === "place" ? reached : null);
  const focus = focusOf(land, turn, sought);
  const viewpoint = useViewpoint(box, land.tiles, focus ? [focus] : fociOf(land, marks));
  const { camera, drag, nudge, fit } = viewpoint;
  const gestures = useGestures(drag);
  useKeys({ "+": CLOSER, "=": CLOSER, "-": FARTHER }, nudge);
  useKeys({ "0": true }, fit);

  // The arrows step through the game unless the keyboard is on the map.
  function onKeyDown(event: KeyboardEvent): void {
    const pan = PANS.find(({ key }) => key === event.key);
    if (!pan || event.altKey) return;
    event.preventDefault();
    nudge(pan);
  }

  function onClick(event: MouseEvent): void {
    // From here Space confirms, rather than pressing the same button again.
    root.current?.focus({ focusVisible: event.detail === 0 });
    if ((event.target as Element).closest("button")) return;
    const { x, y } = unproject(camera, box, pointOf(event));
    if (spotlight.pinned) spotlight.pin(null);
    else turn.miss({ x: Math.floor(x), y: Math.floor(y) });
  }

  const { shown } = spotlight;
  const tints = useMemo(() => tinted && <Tints features={land.features} />, [land, tinted]);
  // In a review the frames round the last tiles would pass for its marks.
  const framed = marks.length === 0;
  const pieces = useMemo(() => <Pieces {...{ land, seat, framed }} />, [land, seat, framed]);
  const origin = project(camera, box, { x: 0, y: 0 });
  const frame = { camera, box };
  return (
    <>
      <div
        ref={root}
        class="land-map"
        role="application"
        aria-label={t("The map")}
        aria-description={t("N and P choose, R turns, and Space confirms. The arrows pan.")}
        data-dimmed={shown?.places.length ? true : undefined}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it.
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        <Tiles land={land} turn={turn} {...frame} />
        <svg aria-hidden="true" data-far={camera.scale < 60 || undefined}>
          <g transform={`translate(${origin.x} ${origin.y}) scale(${camera.scale / 100})`}>
            {tints}
            <Crosses cells={holes} />
            <Light places={shown?.places ?? (turn.figure ? [turn.figure.place] : [])} />
            {pieces}
            {turn.figure && <StandingFigure seat={seat ?? 0} {...turn.figure} tentative />}
            {shown?.scoring && <Points key={shown.scoring.index} scoring={shown.scoring} />}
          </g>
        </svg>
        <Openings turn={turn} reach={reach} {...frame} />
        {land.inHand?.laid && <Spots turn={turn} tile={land.inHand.laid} {...frame} />}
        <Ghosts land={land} marks={marks} {...frame} />
        <FigureButtons land={land} point={spotlight.point} pin={spotlight.pin} {...frame} />
      </div>
      <Steering {...{ viewpoint, box }} tiles={land.tiles} />
    </>
  );
}

function figureKey({ id, place }: Standing): string {
  return `${id} ${placeKey(place)}`;
}

function Pieces({ land, seat, framed }: { land: Land; seat: number | null; framed: boolean }) {
  const others = land.over || !framed ? [] : land.players.filter((player) => player.seat !== seat);
  const { going } = useTraffic(land.figures, figureKey);
  return (
    <>
      {others.map(
        ({ seat, lastTile }) => lastTile && <LastTile key={seat} seat={seat} tile={lastTile} />,
      )}
      {[...land.figures, ...going].map((figure) => (
        <StandingFigure
          key={figureKey(figure)}
          {...figure}
          going={going.includes(figure) || undefined}
        />
      ))}
    </>
  );
}

/** What the viewer must see just now. Spots need the tile so large that they do not overlap. */
function focusOf({ inHand }: Land, turn: Turn, sought: Cell | null): Focus | null {
  const tile = inHand?.laid;
  if (sought) return { x: sought.x, y: sought.y, least: 0 };
  if (turn.tile) return { x: turn.tile.x, y: turn.tile.y, least: PREVIEW_PIXELS };
  if (!tile || turn.spots.length === 0) return null;
  const points = turn.spots.map(({ position }) => pointAt({ tile, position }));
  const gaps = points.flatMap((one, index) =>
    points.slice(0, index).map((to) => distance(one, to)),
  );
  return { x: tile.x, y: tile.y, least: SPOT_PIXELS / Math.min(...gaps, 0.34) };
}
