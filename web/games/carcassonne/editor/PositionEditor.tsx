import "./editor.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PositionEditorProps } from "../../../app/game";
import { capitalize } from "../../../i18n/format";
import { t } from "../locales";
import { type Cell, gameOf, sameCell } from "../model/gameState";
import { SeatMark } from "../pieces/Figure";
import { COLOURS, NAMES } from "../text/words";
import { TileChoices, TileControls } from "./CellControls";
import { EditedMap } from "./EditedMap";
import {
  type EditedTile,
  emptySetup,
  type Setup,
  setupOf,
  type Tally,
  talliesIn,
  writeSetup,
} from "./setup";

/** With the river, the map has another start tile, and so begins anew. */
export function PositionEditor(props: PositionEditorProps) {
  return <Editor key={`${props.options.river}`} {...props} />;
}

/** Choose a cell, and then what lies on it. */
function Editor({ view, options, seats, onChange }: PositionEditorProps) {
  const [setup, setSetup] = useState(() => setupOf(gameOf(view), options));
  const [cell, chooseCell] = useState<Cell | null>(null);
  const position = writeSetup(setup, options, seats);
  useLayoutEffect(() => onChange(position), [position]);

  const tile = setup.tiles.find((one) => sameCell(one, cell));
  function replaceTile(next: EditedTile | null): void {
    const tiles = tile
      ? setup.tiles.map((one) => (one === tile ? next : one))
      : [...setup.tiles, next];
    setSetup({ ...setup, tiles: tiles.filter((one) => one !== null) });
  }
  function clear(): void {
    setSetup(emptySetup(options));
    chooseCell(null);
  }

  return (
    <div class="land-editor">
      <EditedMap tiles={setup.tiles} {...{ seats, cell, chooseCell }} />
      {!cell ? (
        <p class="hint">{t("Choose an empty cell to lay a tile there, or a tile to change it.")}</p>
      ) : !tile ? (
        <TileChoices {...{ setup, options, cell, replaceTile }} />
      ) : tile === setup.tiles[0] ? (
        <p class="hint">{t("The start tile stays as it is.")}</p>
      ) : (
        <TileControls tiles={setup.tiles} {...{ tile, options, seats, replaceTile }} />
      )}
      <Standings {...{ setup, setSetup, seats }} tallies={talliesIn(options)} />
      <button type="button" class="button" onClick={clear}>
        {t("Empty the map")}
      </button>
    </div>
  );
}

interface StandingsProps {
  setup: Setup;
  setSetup(setup: Setup): void;
  seats: number;
  tallies: readonly Tally[];
}

function Standings({ setup, setSetup, seats, tallies }: StandingsProps) {
  const titleOf = (tally: Tally) => (tally === "scores" ? t("Score") : capitalize(NAMES[tally]));
  function setTally(tally: Tally, seat: number, value: number): void {
    const numbers = [...(setup.tallies[tally] ?? [])];
    numbers[seat] = value;
    setSetup({ ...setup, tallies: { ...setup.tallies, [tally]: numbers } });
  }
  return (
    <table class="land-editor-standings">
      <thead>
        <tr>
          <th scope="col">{t("To move")}</th>
          {tallies.map((tally) => (
            <th key={tally} scope="col">
              {titleOf(tally)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLOURS.slice(0, seats).map((colour, seat) => (
          <tr key={colour}>
            <th scope="row">
              <label>
                <input
                  type="radio"
                  name="turn"
                  checked={seat === (setup.turn < seats ? setup.turn : 0)}
                  onChange={() => setSetup({ ...setup, turn: seat })}
                />
                <SeatMark seat={seat} />
                {colour}
              </label>
            </th>
            {tallies.map((tally) => (
              <td key={tally} class="field">
                <input
                  type="number"
                  min={0}
                  placeholder="0"
                  aria-label={`${colour}: ${titleOf(tally)}`}
                  value={setup.tallies[tally]?.[seat] || ""}
                  onInput={(event) => setTally(tally, seat, Number(event.currentTarget.value))}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
