import { PieceIcon } from "../../icons/PieceIcon";
import { RotateIcon } from "../../icons/RotateIcon";
import { t } from "../../locales";
import {
  isDark,
  type Level,
  type Pin,
  type Square,
  shareCell,
  squaresOf,
  widthOf,
} from "../../model/geometry";
import { BOARD_NAMES } from "../../model/names";
import { type AttackBoard, pieceOn, piecesInCell } from "../../model/position";
import { buttonFor, flag } from "../hotspots";
import type { Hotspot } from "../selection";
import type { BoardState } from "../useBoard";
import { handleSide, type Layout, levelAt, placed, squareWithin } from "./layout";

interface Shared {
  state: BoardState;
  layout: Layout;
  /** The square under the mouse or with the focus. Its cell is lit on every level. */
  pointed: Square | undefined;
  onPoint(square: Square | undefined): void;
}

export function MainLevel({ level, ...shared }: Shared & { level: Level }) {
  return (
    <div class="trid-level trid-main" style={placed(levelAt(shared.layout, level))}>
      <span class="trid-level-name" aria-hidden="true">
        {level}
      </span>
      <Squares level={level} {...shared} />
    </div>
  );
}

export function AttackLevel({ board: { pin, owner }, ...shared }: Shared & { board: AttackBoard }) {
  const { state, layout } = shared;
  return (
    <div
      class="trid-level trid-attack"
      data-owner={owner}
      data-side={handleSide(layout, pin)}
      style={placed(levelAt(layout, pin))}
    >
      <button
        class="trid-handle"
        title={BOARD_NAMES[owner]}
        {...buttonFor({ type: "handle", place: pin }, state)}
      >
        <span class="trid-owner" />
        <span class="trid-pin-name">{pin}</span>
      </button>
      <Squares level={pin} {...shared} />
    </div>
  );
}

/** A faint outline, which is highlighted when the selected board can go there. */
export function FreePin({ pin, state, layout }: Shared & { pin: Pin }) {
  return (
    <div class="trid-level" style={placed(levelAt(layout, pin))}>
      <button class="trid-pin" {...buttonFor({ type: "pin", place: pin }, state)}>
        <span>{pin}</span>
      </button>
    </div>
  );
}

export function Rotation({ spot, state, layout }: Shared & { spot: Hotspot }) {
  return (
    <div class="trid-level trid-rotation" style={placed(levelAt(layout, spot.place))}>
      <button title={t("Turn the board")} {...buttonFor(spot, state)}>
        <RotateIcon />
      </button>
    </div>
  );
}

function Squares({ level, state, layout, pointed, onPoint }: Shared & { level: Level }) {
  const { position, selected } = state.display;
  return (
    <>
      {squaresOf(level).map((square, seat) => {
        const within = squareWithin(layout, square);
        const piece = pieceOn(position, square);
        // Pieces on other levels block this cell too, so an empty square shows them in its corner.
        const blockers = piece ? [] : piecesInCell(position, square);
        return (
          <button
            key={seat}
            class={`trid-square ${isDark(square) ? "trid-dark" : "trid-light"}`}
            style={placed(within)}
            data-lit={flag(pointed !== undefined && shareCell(pointed, square))}
            onFocus={() => onPoint(square)}
            onBlur={() => onPoint(undefined)}
            {...buttonFor({ type: "square", place: square }, state)}
          >
            {within.x === 0 && <span class="trid-rank" data-name={square[1]} />}
            {within.y === widthOf(level) - 1 && <span class="trid-file" data-name={square[0]} />}
            <span class="trid-blockers">
              {blockers.map(({ id, kind, colour }) => (
                <PieceIcon key={id} kind={kind} colour={colour} />
              ))}
            </span>
            {piece && square === selected && (
              <span class="trid-trace">
                <PieceIcon kind={piece.kind} colour={piece.colour} />
              </span>
            )}
          </button>
        );
      })}
    </>
  );
}
