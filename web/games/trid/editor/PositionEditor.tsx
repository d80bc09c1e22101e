import "./editor.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PositionEditorProps } from "../../../app/game";
import { capitalize } from "../../../i18n/format";
import { Choice } from "../../../ui/Form";
import { PieceIcon } from "../icons/PieceIcon";
import { t } from "../locales";
import { isDark, PINS, squaresOf, widthOf } from "../model/geometry";
import { COLOUR_NAMES, pieceName } from "../model/names";
import { type Colour, KINDS, LETTERS } from "../model/piece";
import { type EditedBoard, readSetup, type Setup, writeSetup } from "./setup";

/** `D` is a pawn that has not moved. */
const PALETTE = [..."KQRBNPDkqrbnpd"];
const RIGHTS = { K: "O-O", Q: "O-O-O", k: "O-O", q: "O-O-O" };

function pieceOf(letter: string) {
  const colour: Colour = letter === letter.toUpperCase() ? "white" : "black";
  return { colour, kind: KINDS.find((kind) => LETTERS[kind] === letter.toUpperCase()) ?? "pawn" };
}

function labelOf(letter: string): string {
  const piece = pieceName(pieceOf(letter));
  return /d/i.test(letter) ? t("{piece} that has not moved", { piece }) : piece;
}

/** Choose a piece, and then the squares to put it on. The same piece again empties a square. */
export function PositionEditor({ view, onChange }: PositionEditorProps) {
  const [setup, setSetup] = useState(() => readSetup(view.one("TridGame")?.get("position") ?? ""));
  const [held, hold] = useState("K");
  useLayoutEffect(() => onChange(writeSetup(setup)), [setup]);
  const change = (changes: Partial<Setup>) => setSetup({ ...setup, ...changes });
  const changeBoard = (board: EditedBoard, changes: Partial<EditedBoard>) =>
    change({
      boards: setup.boards.map((other) => (other === board ? { ...board, ...changes } : other)),
    });
  const clear = () =>
    change({
      rights: "",
      boards: setup.boards.map((board) => ({ ...board, squares: board.squares.map(() => "") })),
    });
  const toggleRight = (right: string) =>
    change({
      rights: setup.rights.includes(right) ? setup.rights.replace(right, "") : setup.rights + right,
    });

  return (
    <div class="trid-editor">
      <fieldset class="trid-editor-palette" aria-label={t("The piece to put down")}>
        {PALETTE.map((letter) => (
          <button
            key={letter}
            type="button"
            aria-pressed={letter === held}
            aria-label={capitalize(labelOf(letter))}
            title={capitalize(labelOf(letter))}
            data-letter={letter}
            onClick={() => hold(letter)}
          >
            <PieceIcon {...pieceOf(letter)} />
          </button>
        ))}
      </fieldset>
      <p class="hint">
        {t(
          "Tap a square to put the piece there, and again to take it off. A pawn with a dot has not moved.",
        )}
      </p>
      <div class="trid-editor-boards">
        {setup.boards.map((board, index) => (
          <BoardEditor
            key={index}
            {...{ board, held }}
            taken={setup.boards.map(({ level }) => level)}
            change={(changes) => changeBoard(board, changes)}
          />
        ))}
      </div>
      <Choice
        legend={t("To move")}
        name="turn"
        choices={[
          ["w", COLOUR_NAMES.white],
          ["b", COLOUR_NAMES.black],
        ]}
        initial={setup.turn}
        onChange={(turn) => change({ turn })}
      />
      <div class="button-row">
        {Object.entries(RIGHTS).map(([right, move]) => (
          <label key={right}>
            <input
              type="checkbox"
              checked={setup.rights.includes(right)}
              onChange={() => toggleRight(right)}
            />{" "}
            {COLOUR_NAMES[pieceOf(right).colour]} {move}
          </label>
        ))}
        <button type="button" class="button" onClick={clear}>
          {t("Empty the boards")}
        </button>
      </div>
    </div>
  );
}

interface BoardEditorProps {
  board: EditedBoard;
  held: string;
  /** The levels that have a board. */
  taken: readonly string[];
  change(changes: Partial<EditedBoard>): void;
}

function BoardEditor({ board: { level, owner, squares }, held, taken, change }: BoardEditorProps) {
  const width = widthOf(level);
  const nameAt = (index: number) =>
    squaresOf(level)[(width - 1 - Math.floor(index / width)) * width + (index % width)] ?? "";
  const put = (index: number) =>
    change({
      squares: squares.map((letter, other) =>
        other !== index ? letter : letter === held ? "" : held,
      ),
    });
  return (
    <fieldset class="trid-editor-board" aria-label={level} style={{ "--width": width }}>
      {owner ? (
        <div class="field">
          <select
            aria-label={t("Pin")}
            value={level}
            onChange={(event) => change({ level: event.currentTarget.value })}
          >
            {PINS.filter((pin) => pin === level || !taken.includes(pin)).map((pin) => (
              <option key={pin}>{pin}</option>
            ))}
          </select>
          <select
            aria-label={t("Owner")}
            value={owner}
            onChange={(event) => change({ owner: event.currentTarget.value })}
          >
            <option value="w">{COLOUR_NAMES.white}</option>
            <option value="b">{COLOUR_NAMES.black}</option>
          </select>
        </div>
      ) : (
        <strong>{level}</strong>
      )}
      <div class="trid-editor-squares">
        {squares.map((letter, index) => (
          <button
            key={index}
            type="button"
            data-dark={isDark(nameAt(index)) || undefined}
            data-letter={letter}
            title={nameAt(index)}
            aria-label={
              letter
                ? t("{piece} on {square}", { piece: labelOf(letter), square: nameAt(index) })
                : nameAt(index)
            }
            onClick={() => put(index)}
          >
            {letter && <PieceIcon {...pieceOf(letter)} />}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
