import { useEffect, useRef } from "preact/hooks";
import type { PositionEditorProps } from "../../../app/game";
import { t } from "../locales";
import type { Cell, FigureKind, LaidTile } from "../model/gameState";
import { deckName } from "../model/tiles";
import { Tile } from "../pieces/Tile";
import { COLOURS, describeSegment, FIGURE_NAMES } from "../text/words";
import { EDITED_TILE_SIZE } from "./EditedMap";
import {
  type EditedTile,
  figureKindsIn,
  fittingFaces,
  remainingFaces,
  type Setup,
  spotsFor,
} from "./setup";

// What the editor offers for the chosen cell.

interface CellProps {
  options: PositionEditorProps["options"];
  replaceTile(tile: EditedTile | null): void;
}

/** The button that swaps these controls goes with them, so the keyboard's focus moves to the new ones. */
function useLostFocus<Root extends HTMLElement>() {
  const root = useRef<Root>(null);
  useEffect(() => {
    if (document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true });
  }, []);
  return root;
}

export function TileChoices({
  setup,
  options,
  cell,
  replaceTile,
}: CellProps & { setup: Setup; cell: Cell }) {
  const root = useLostFocus<HTMLFieldSetElement>();
  const choices = remainingFaces(setup, options).flatMap(({ face, copies }) =>
    fittingFaces(face, cell, setup.tiles)
      .slice(0, 1)
      .map((turned) => ({ face: turned, copies })),
  );
  if (choices.length === 0) return <p class="hint">{t("No tile that is left fits there.")}</p>;
  return (
    <fieldset ref={root} class="land-editor-choices" aria-label={t("The tiles that fit")}>
      {choices.map(({ face, copies }) => (
        <button
          key={deckName(face)}
          type="button"
          data-tile={deckName(face)}
          onClick={() => replaceTile({ ...cell, face })}
        >
          <Tile face={face} size={EDITED_TILE_SIZE} lazy />
          <span class="hint">×{copies}</span>
        </button>
      ))}
    </fieldset>
  );
}

interface TileControlsProps extends CellProps {
  tile: EditedTile;
  tiles: readonly LaidTile[];
  seats: number;
}

export function TileControls({ tile, tiles, options, seats, replaceTile }: TileControlsProps) {
  const root = useLostFocus<HTMLDivElement>();
  const { face, figure } = tile;
  const rotations = fittingFaces(face, tile, tiles);
  const turned = rotations.find(({ turns }) => turns > face.turns) ?? rotations[0] ?? face;
  const kinds = figureKindsIn(options).filter((kind) => spotsFor(face, kind, options).length > 0);

  function chooseFigure(value: string): void {
    const [seat, kind] = value.split(" ") as [string, FigureKind?];
    const spots = kind ? spotsFor(face, kind, options) : [];
    // The roads and the cities come last on a tile, and are the likelier choice.
    const spot = spots.find(({ position }) => position === figure?.position) ?? spots.at(-1);
    replaceTile({
      ...tile,
      figure: kind && spot && { seat: Number(seat), kind, position: spot.position },
    });
  }

  return (
    <div ref={root} class="land-editor-tile">
      <button
        type="button"
        class="button"
        disabled={rotations.length < 2}
        onClick={() => replaceTile({ ...tile, face: turned })}
      >
        {t("Turn [the tile]")}
      </button>
      <button type="button" class="button" onClick={() => replaceTile(null)}>
        {t("Remove")}
      </button>
      <label class="field">
        {t("Figure")}
        <select
          name="figure"
          value={figure && figure.seat < seats ? `${figure.seat} ${figure.kind}` : ""}
          onChange={(event) => chooseFigure(event.currentTarget.value)}
        >
          <option value="">{t("No follower")}</option>
          {COLOURS.slice(0, seats).flatMap((colour, seat) =>
            kinds.map((kind) => (
              <option key={`${seat} ${kind}`} value={`${seat} ${kind}`}>
                {`${colour}: ${FIGURE_NAMES[kind]}`}
              </option>
            )),
          )}
        </select>
      </label>
      {figure && figure.seat < seats && (
        <label class="field">
          {t("Spot")}
          <select
            name="spot"
            value={figure.position}
            onChange={(event) =>
              replaceTile({
                ...tile,
                figure: { ...figure, position: Number(event.currentTarget.value) },
              })
            }
          >
            {spotsFor(face, figure.kind, options).map((segment) => (
              <option key={segment.position} value={segment.position}>
                {describeSegment(face, segment)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
