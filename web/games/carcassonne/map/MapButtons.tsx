import { useState } from "preact/hooks";
import { pure } from "../../../ui/pure";
import type { Size } from "../../../ui/useElementSize";
import { distance, type Point } from "../art/geometry";
import type { Turn } from "../board/useTurn";
import { t } from "../locales";
import type { CellOption } from "../model/actions";
import {
  type Cell,
  cellKey,
  type GameState,
  type LaidTile,
  type PlacedFigure,
  sameCell,
  segmentAt,
} from "../model/gameState";
import { Tile } from "../pieces/Tile";
import { describeSegment, figureOn, nameOf } from "../text/words";
import { type Camera, project } from "./camera";
import { pointAt } from "./Overlays";

// The buttons on the map.

export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
export const SPOT_PIXELS = IS_TOUCH ? 40 : 32;

/** On a small map the buttons of neighbouring cells overlap, and a tap goes to the nearest. */
const LEAST_CELL_PIXELS = IS_TOUCH ? 32 : 0;

export interface Frame {
  camera: Camera;
  box: Size;
}

export function square({ camera, box }: Frame, middle: Point, size: number) {
  const { x, y } = project(camera, box, middle);
  return {
    translate: `${x - size / 2}px ${y - size / 2}px`,
    width: `${size}px`,
    height: `${size}px`,
  };
}

export function cellSquare(frame: Frame, { x, y }: Cell) {
  return square(frame, { x: x + 0.5, y: y + 0.5 }, frame.camera.scale);
}

interface CellButtonsProps extends Frame {
  turn: Turn;
  /** Reports the cell that the keyboard has reached, which may be out of sight. */
  reach(cell: Cell | null): void;
}

export function CellButtons({ turn, reach, ...frame }: CellButtonsProps) {
  const [pointed, point] = useState<Cell | null>(null);
  const { scale } = frame.camera;
  const size = Math.max(scale, LEAST_CELL_PIXELS);

  function tapped(own: CellOption, { detail, offsetX, offsetY }: MouseEvent): CellOption {
    if (detail === 0 || size === scale) return own;
    const at = { x: own.x + (offsetX - size / 2) / scale, y: own.y + (offsetY - size / 2) / scale };
    return turn.cellOptions.reduce(
      (best, one) => (distance(one, at) < distance(best, at) ? one : best),
      own,
    );
  }

  return turn.cellOptions.map((cellOption) => {
    const chosen = sameCell(cellOption, turn.tile);
    const preview = !chosen && sameCell(cellOption, pointed) ? turn.previewAt(cellOption) : null;
    const cell = cellKey(cellOption);
    return (
      <button
        key={cell}
        type="button"
        class="land-cell"
        style={{
          ...square(frame, { x: cellOption.x + 0.5, y: cellOption.y + 0.5 }, size),
          "--margin": `${(size - scale * 0.88) / 2}px`,
        }}
        data-cell={cell}
        aria-label={t("Cell {cell}", { cell })}
        aria-pressed={chosen}
        onClick={(event) => turn.chooseCell(tapped(cellOption, event))}
        onPointerEnter={(event) => point(event.pointerType === "mouse" ? cellOption : null)}
        onPointerLeave={() => point(null)}
        onFocus={() => reach(cellOption)}
        onBlur={() => reach(null)}
      >
        {preview && <Tile face={preview.face} size={frame.camera.scale} />}
        {chosen && cellOption.turns.length > 1 && <span class="land-turnable" aria-hidden="true" />}
      </button>
    );
  });
}

export function SpotButtons({ turn, tile, ...frame }: Frame & { turn: Turn; tile: LaidTile }) {
  return turn.spots.map(({ position }) => (
    <button
      key={position}
      type="button"
      class="land-spot"
      style={square(frame, pointAt({ tile, position }), SPOT_PIXELS)}
      data-spot={position}
      aria-label={t("Spot {number}, {part}", {
        number: position,
        part: describeSegment(tile.face, segmentAt({ tile, position })),
      })}
      aria-pressed={position === turn.figure?.place.position}
      onClick={() => turn.chooseSpot(position)}
    >
      <span>{position}</span>
    </button>
  ));
}

interface FigureButtonsProps extends Frame {
  game: GameState;
  point(figure: PlacedFigure | null): void;
  pin(figure: PlacedFigure): void;
}

export const FigureButtons = pure(({ game, point, pin, ...frame }: FigureButtonsProps) => {
  const size = Math.max(frame.camera.scale * 0.34, 22);
  return game.figures.map((figure) => (
    <button
      key={figure.id}
      type="button"
      class="land-handle"
      style={square(frame, pointAt(figure.place), size)}
      data-figure={figure.kind}
      aria-label={t("{name}: {figure}.", {
        name: nameOf(game, figure.seat),
        figure: figureOn(figure.kind, segmentAt(figure.place).type),
      })}
      // The list of scores has a button for each of these features.
      tabIndex={-1}
      onClick={() => pin(figure)}
      onPointerEnter={(event) => point(event.pointerType === "mouse" ? figure : null)}
      onPointerLeave={() => point(null)}
    />
  ));
});
