import { useState } from "preact/hooks";
import type { Size } from "../../../ui/useElementSize";
import type { Point } from "../art/geometry";
import { segmentAt } from "../model/atlas";
import { type Cell, cellKey, type Laid, type Land, type Standing, sameCell } from "../model/gameState";
import { t } from "../locales";
import { Tile } from "../pieces/Tile";
import type { Turn } from "../board/useTurn";
import { describeSegment, figureOn, nameOf } from "../text/words";
import { type Camera, project } from "./camera";
import { pointAt } from "./Overlays";

// The buttons on the map.

export const BY_FINGER = matchMedia("(pointer: coarse)").matches;
export const SPOT_PIXELS = BY_FINGER ? 40 : 32;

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

interface OpeningsProps extends Frame {
  turn: Turn;
  /** Reports the cell that the keyboard has reached, which may be out of sight. */
  reach(cell: Cell | null): void;
}

export function Openings({ turn, reach, ...frame }: OpeningsProps) {
  const [pointed, point] = useState<Cell | null>(null);
  return turn.openings.map((opening) => {
    const chosen = sameCell(opening, turn.tile);
    const preview = !chosen && sameCell(opening, pointed) ? turn.previewAt(opening) : null;
    const cell = cellKey(opening);
    return (
      <button
        key={cell}
        type="button"
        class="land-cell"
        style={cellSquare(frame, opening)}
        data-cell={cell}
        aria-label={t("Cell {cell}", { cell })}
        aria-pressed={chosen}
        onClick={() => turn.chooseCell(opening)}
        onPointerEnter={(event) => point(event.pointerType === "mouse" ? opening : null)}
        onPointerLeave={() => point(null)}
        onFocus={() => reach(opening)}
        onBlur={() => reach(null)}
      >
        {preview && <Tile face={preview.face} size={frame.camera.scale} />}
        {chosen && opening.turns.length > 1 && (
          <span class="land-turnable" aria-hidden="true">
            ↻
          </span>
        )}
      </button>
    );
  });
}

export function Spots({ turn, tile, ...frame }: Frame & { turn: Turn; tile: Laid }) {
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
  land: Land;
  point(figure: Standing | null): void;
  pin(figure: Standing): void;
}

export function FigureButtons({ land, point, pin, ...frame }: FigureButtonsProps) {
  const size = Math.max(frame.camera.scale * 0.34, 22);
  return land.figures.map((figure) => (
    <button
      key={figure.id}
      type="button"
      class="land-handle"
      style={square(frame, pointAt(figure.place), size)}
      data-figure={figure.kind}
      aria-label={t("{name}: {figure}.", {
        name: nameOf(land, figure.seat),
        figure: figureOn(figure.kind, segmentAt(figure.place).type),
      })}
      // The list of scores has a button for each of these features.
      tabIndex={-1}
      onClick={() => pin(figure)}
      onPointerEnter={(event) => point(event.pointerType === "mouse" ? figure : null)}
      onPointerLeave={() => point(null)}
    />
  ));
}
