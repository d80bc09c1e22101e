import "./map.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Mark } from "../../../features/reviews/MarkBadge";
import type { Size } from "../../../ui/useElementSize";
import { useKeys } from "../../../ui/useKeys";
import { distance } from "../art/geometry";
import type { FeatureHighlight } from "../board/useHighlight";
import type { Turn } from "../board/useTurn";
import { t } from "../locales";
import {
  type Cell,
  type GameState,
  type PlacedFigure,
  placeKey,
  type TilePosition,
} from "../model/gameState";
import { CameraButtons, PANS, ZOOM_IN, ZOOM_OUT } from "./CameraButtons";
import { isInSight, project, unproject } from "./camera";
import { CellButtons, FigureButtons, IS_TOUCH, SPOT_PIXELS, SpotButtons } from "./MapButtons";
import {
  Crosses,
  FieldTints,
  HighlightedSegments,
  LastTile,
  MapFigure,
  Points,
  pointAt,
} from "./Overlays";
import { focusCellsOf, ReviewMarks } from "./ReviewMarks";
import { Tiles } from "./Tiles";
import { type Focus, useCamera } from "./useCamera";
import { pointOf, useGestures } from "./useGestures";
import { useTransitions } from "./useTransitions";

/**
 * On a touch screen a chosen tile must be large enough to show beside the finger. With a mouse the
 * camera must stay still, so that the tile can be clicked again.
 */
const PREVIEW_PIXELS = IS_TOUCH ? 64 : 0;

interface GameMapProps {
  game: GameState;
  box: Size;
  seat: number | null;
  turn: Turn;
  highlight: FeatureHighlight;
  tinted: boolean;
  /** The cells to cross out. */
  unfillable: readonly Cell[];
  /** The cities for which the highlighted field pays. */
  farmedCities: readonly TilePosition[];
  marks: readonly Mark[];
}

export function GameMap(props: GameMapProps) {
  const { game, box, seat, turn, highlight, tinted, unfillable, farmedCities, marks } = props;
  const root = useRef<HTMLDivElement>(null);
  const [reached, reach] = useState<Cell | null>(null);
  const cellToShow = highlight.cellToShow ?? (turn.step === "place" ? reached : null);
  const pinnedTiles = highlight.pinned
    ? [...(highlight.shown?.places ?? []), ...farmedCities].map(({ tile }) => tile)
    : [];
  const focus = focusOf(game, turn, cellToShow);
  const control = useCamera(
    box,
    game.tiles,
    focus ? [focus] : focusCellsOf(game, marks),
    pinnedTiles,
  );
  const { camera, drag, nudge, fit } = control;
  const cells = turn.cellOptions;
  // A turn begins with the last tile and a legal cell in sight, wherever the viewer left the map.
  useEffect(() => {
    const sees = (cell: Cell) => isInSight(camera, box, cell);
    if (cells.length > 0 && !(cells.some(sees) && game.tiles.slice(-1).every(sees))) fit();
  }, [cells.length > 0]);
  const gestures = useGestures(drag);
  useKeys({ "+": ZOOM_IN, "=": ZOOM_IN, "-": ZOOM_OUT }, nudge);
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
    if (highlight.pinned) highlight.pin(null);
    else turn.explainMiss({ x: Math.floor(x), y: Math.floor(y) });
  }

  const { shown } = highlight;
  const tints = useMemo(() => tinted && <FieldTints features={game.features} />, [game, tinted]);
  // In a review, the frames around the last tiles could be mistaken for the review's marks.
  const framed = marks.length === 0;
  const pieces = useMemo(() => <Pieces {...{ game, seat, framed }} />, [game, seat, framed]);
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
        <Tiles game={game} turn={turn} {...frame} />
        <svg aria-hidden="true" data-far={camera.scale < 60 || undefined}>
          <g transform={`translate(${origin.x} ${origin.y}) scale(${camera.scale / 100})`}>
            {tints}
            <Crosses cells={unfillable} />
            <HighlightedSegments
              places={shown?.places ?? (turn.figure ? [turn.figure.place] : [])}
            />
            <HighlightedSegments places={farmedCities} farmed />
            {pieces}
            {shown?.passing && (
              <MapFigure key={shown.scoring?.index} {...shown.passing} tentative />
            )}
            {turn.figure && <MapFigure seat={seat ?? 0} {...turn.figure} tentative />}
            {shown?.scoring && <Points key={shown.scoring.index} scoring={shown.scoring} />}
          </g>
        </svg>
        <CellButtons turn={turn} reach={reach} {...frame} />
        {game.inHand?.laid && <SpotButtons turn={turn} tile={game.inHand.laid} {...frame} />}
        <ReviewMarks game={game} marks={marks} {...frame} />
        <FigureButtons
          {...{ game, box }}
          point={highlight.point}
          pin={highlight.pin}
          camera={control.resting}
        />
      </div>
      <CameraButtons {...{ control, box }} tiles={game.tiles} cells={cells} />
    </>
  );
}

function figureKey({ id, place }: PlacedFigure): string {
  return `${id} ${placeKey(place)}`;
}

function Pieces({ game, seat, framed }: { game: GameState; seat: number | null; framed: boolean }) {
  const others = game.over || !framed ? [] : game.players.filter((player) => player.seat !== seat);
  const { going } = useTransitions(game.figures, figureKey);
  return (
    <>
      {others.map(
        ({ seat, lastTile }) => lastTile && <LastTile key={seat} seat={seat} tile={lastTile} />,
      )}
      {[...game.figures, ...going].map((figure) => (
        <MapFigure
          key={figureKey(figure)}
          {...figure}
          going={going.includes(figure) || undefined}
        />
      ))}
    </>
  );
}

/** What the viewer must see just now. Spots need the tile so large that they do not overlap. */
function focusOf({ inHand }: GameState, turn: Turn, cellToShow: Cell | null): Focus | null {
  const tile = inHand?.laid;
  if (cellToShow) return { x: cellToShow.x, y: cellToShow.y, least: 0 };
  if (turn.tile) return { x: turn.tile.x, y: turn.tile.y, least: PREVIEW_PIXELS };
  if (!tile || turn.spots.length === 0) return null;
  const points = turn.spots.map(({ position }) => pointAt({ tile, position }));
  const gaps = points.flatMap((one, index) =>
    points.slice(0, index).map((to) => distance(one, to)),
  );
  return { x: tile.x, y: tile.y, least: SPOT_PIXELS / Math.min(...gaps, 0.34) };
}
