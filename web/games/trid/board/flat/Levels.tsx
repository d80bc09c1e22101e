import { Figure } from "../../icons/PieceIcon";
import {
  isDark,
  type Level,
  type Pin,
  type Square,
  shareCell,
  squaresOf,
  widthOf,
} from "../../model/geometry";
import { t } from "../../locales";
import { BOARD_NAMES } from "../../model/names";
import { type AttackBoard, manOn, menInCell } from "../../model/position";
import type { Spot } from "../selection";
import { buttonFor, flag } from "../controls";
import { TurnIcon } from "../../icons/RotateIcon";
import type { Table } from "../useBoard";
import { handleSide, type Layout, levelAt, placed, squareWithin } from "./layout";

interface Shared {
  table: Table;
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
  const { table, layout } = shared;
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
        {...buttonFor({ type: "handle", place: pin }, table)}
      >
        <span class="trid-owner" />
        <span class="trid-pin-name">{pin}</span>
      </button>
      <Squares level={pin} {...shared} />
    </div>
  );
}

/** A quiet hint, which becomes a ghost board when the selected board can go there. */
export function FreePin({ pin, table, layout }: Shared & { pin: Pin }) {
  return (
    <div class="trid-level" style={placed(levelAt(layout, pin))}>
      <button class="trid-pin" {...buttonFor({ type: "pin", place: pin }, table)}>
        <span>{pin}</span>
      </button>
    </div>
  );
}

export function Rotation({ spot, table, layout }: Shared & { spot: Spot }) {
  return (
    <div class="trid-level trid-rotation" style={placed(levelAt(layout, spot.place))}>
      <button title={t("Turn the board")} {...buttonFor(spot, table)}>
        <TurnIcon />
      </button>
    </div>
  );
}

function Squares({ level, table, layout, pointed, onPoint }: Shared & { level: Level }) {
  const { position, selected } = table.picture;
  return (
    <>
      {squaresOf(level).map((square, seat) => {
        const within = squareWithin(layout, square);
        const man = manOn(position, square);
        // Men on other levels block this cell too, so an empty square shows them in its corner.
        const blockers = man ? [] : menInCell(position, square);
        return (
          <button
            key={seat}
            class={`trid-square ${isDark(square) ? "trid-dark" : "trid-light"}`}
            style={placed(within)}
            data-lit={flag(pointed !== undefined && shareCell(pointed, square))}
            onFocus={() => onPoint(square)}
            onBlur={() => onPoint(undefined)}
            {...buttonFor({ type: "square", place: square }, table)}
          >
            {within.x === 0 && <span class="trid-rank" data-name={square[1]} />}
            {within.y === widthOf(level) - 1 && <span class="trid-file" data-name={square[0]} />}
            <span class="trid-blockers">
              {blockers.map(({ id, kind, colour }) => (
                <Figure key={id} kind={kind} colour={colour} />
              ))}
            </span>
            {man && square === selected && (
              <span class="trid-trace">
                <Figure kind={man.kind} colour={man.colour} />
              </span>
            )}
          </button>
        );
      })}
    </>
  );
}
