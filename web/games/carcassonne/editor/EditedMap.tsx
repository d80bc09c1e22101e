import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { extent } from "../map/camera";
import { MapFigure } from "../map/Overlays";
import { type Cell, cellKey, sameCell } from "../model/gameState";
import { Tile } from "../pieces/Tile";
import { cellWords, describeFace } from "../text/words";
import { cellsAround, type EditedTile } from "./setup";

/** In CSS pixels. */
export const EDITED_TILE_SIZE = 52;

const ARROWS: Record<string, Cell> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

interface EditedMapProps {
  tiles: readonly EditedTile[];
  seats: number;
  cell: Cell | null;
  chooseCell(cell: Cell): void;
}

/** The map is one stop for the Tab key, and the arrows choose a cell within it. */
export function EditedMap({ tiles, seats, cell, chooseCell }: EditedMapProps) {
  const root = useRef<HTMLFieldSetElement>(null);
  const buttonAt = (at: Cell) =>
    root.current?.querySelector<HTMLElement>(`[data-cell="${cellKey(at)}"]`);
  const cells = cellsAround(tiles);
  const current = cells.find((one) => sameCell(one, cell)) ?? { x: 0, y: 0 };
  const [west, east] = extent(cells, "x");
  const [north, south] = extent(cells, "y");

  // The chosen cell stays in the middle while the map grows around it.
  useLayoutEffect(() => {
    root.current?.scrollTo(
      (current.x - west + 0.5) * EDITED_TILE_SIZE - root.current.clientWidth / 2,
      (current.y - north + 0.5) * EDITED_TILE_SIZE - root.current.clientHeight / 2,
    );
  }, [tiles.length]);

  function onKeyDown(event: KeyboardEvent, { x, y }: Cell): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = buttonAt({ x: x + step.x, y: y + step.y });
    next?.focus();
    next?.click();
  }

  return (
    <fieldset ref={root} class="land-editor-map" aria-label={t("The map")}>
      <div style={{ "--columns": east - west, "--size": `${EDITED_TILE_SIZE}px` }}>
        {cells.map((at) => {
          const tile = tiles.find((one) => sameCell(one, at));
          const words = { cell: cellWords(at), tile: tile ? describeFace(tile.face) : "" };
          return (
            <button
              key={cellKey(at)}
              type="button"
              style={{ gridArea: `${at.y - north + 1} / ${at.x - west + 1}` }}
              data-cell={cellKey(at)}
              aria-label={tile ? t("Tile at {cell}: {tile}.", words) : t("Cell {cell}", words)}
              aria-pressed={sameCell(at, cell)}
              tabIndex={sameCell(at, current) ? 0 : -1}
              onClick={() => chooseCell(at)}
              onKeyDown={(event) => onKeyDown(event, at)}
            >
              {tile && <Tile face={tile.face} size={EDITED_TILE_SIZE} lazy />}
            </button>
          );
        })}
        <svg
          viewBox={[west, north, east - west, south - north].map((one) => 100 * one).join(" ")}
          aria-hidden="true"
        >
          {tiles.map(
            ({ figure, ...tile }) =>
              figure &&
              figure.seat < seats && (
                <MapFigure
                  key={cellKey(tile)}
                  {...figure}
                  place={{ tile, position: figure.position }}
                />
              ),
          )}
        </svg>
      </div>
    </fieldset>
  );
}
