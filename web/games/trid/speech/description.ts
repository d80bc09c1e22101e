import type { View } from "../../../api/view";
import type { Listener, Passage } from "../../../app/speech";
import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { FILES, firstCellOf } from "../model/geometry";
import { t } from "../locales";
import { bootyOf, leadOf } from "../model/material";
import { BOARD_NAMES, COLOUR_NAMES, manName, placedName } from "../model/names";
import {
  type AttackBoard,
  type Colour,
  colourOf,
  freePins,
  KINDS,
  menAboard,
  opponentOf,
  type Position,
  readCastlings,
  readPosition,
  seatOf,
} from "../model/position";
import { toAct } from "../panels/status";

const MEN: Record<Colour, string> = { white: t("White men"), black: t("Black men") };

/** What is urgent first, then the listener's own men. */
export function describe(view: View, listener: Listener): Passage[] {
  const position = readPosition(view);
  const own = colourOf(listener.seat ?? 0);
  const sides = [own, opponentOf(own)];
  return [
    { heading: t("Turn"), lines: turnOf(view, position, listener) },
    ...sides.map((colour) => ({ heading: MEN[colour], lines: menOf(position, colour) })),
    {
      heading: t("Attack boards"),
      lines: [
        ...position.boards.map((board) => describeBoard(position, board)).sort(),
        t("Free pins: {pins}", { pins: formatList(freePins(position)) }),
      ],
    },
    { heading: t("Castling rights"), lines: sides.flatMap((colour) => rightsOf(view, colour)) },
    { heading: t("Material"), lines: sides.flatMap((colour) => materialOf(view, colour)) },
    {
      heading: t("Levels"),
      lines: [
        t(
          "Files a to d have three levels: W on ranks 1 to 4, N on ranks 3 to 6, and B on ranks 5 to 8",
        ),
      ],
    },
  ];
}

function turnOf(view: View, position: Position, { seat, names }: Listener): string[] {
  const { turn, check, doubleStepper } = position;
  const colour = COLOUR_NAMES[turn];
  const players = names.map((name, at) =>
    t("{colour}: {name}", { colour: COLOUR_NAMES[colourOf(at)], name }),
  );
  return [
    seat === null
      ? joinWithCommas(players)
      : t("You play {colour}", { colour: COLOUR_NAMES[colourOf(seat)] }),
    toAct(view).includes(seatOf(turn)) && t("{colour} to move", { colour }),
    check && t("The king on {square} is in check", { square: check }),
    doubleStepper &&
      t("The pawn on {square} can be captured en passant", { square: doubleStepper }),
  ].filter((line) => typeof line === "string");
}

function menOf({ men }: Position, colour: Colour): string[] {
  return KINDS.flatMap((kind) =>
    men
      .filter((man) => man.colour === colour && man.kind === kind)
      .map((man) => capitalize(placedName(man)))
      .sort(),
  );
}

function describeBoard(position: Position, { pin, owner }: AttackBoard): string {
  const { file, rank } = firstCellOf(pin);
  const [passenger, ...others] = menAboard(position, pin);
  const load = passenger
    ? t("passenger: {man}", { man: placedName(passenger) })
    : t("empty [a board]");
  return joinWithCommas([
    pin,
    BOARD_NAMES[owner],
    t("cells {first} to {last}", {
      first: `${FILES[file]}${rank}`,
      last: `${FILES[file + 1]}${rank + 1}`,
    }),
    others.length > 0 ? t("{count} men aboard", { count: others.length + 1 }) : load,
  ]);
}

function rightsOf(view: View, colour: Colour): string[] {
  const castlings = readCastlings(view, colour);
  if (castlings.length === 0) return [];
  return [t("{colour}: {name}", { colour: COLOUR_NAMES[colour], name: formatList(castlings) })];
}

function materialOf(view: View, side: Colour): string[] {
  const colour = COLOUR_NAMES[side];
  const men = bootyOf(view, side).map(
    ({ kind, count }) => `${count} × ${manName({ kind, colour: opponentOf(side) })}`,
  );
  const count = leadOf(view, side);
  return [
    ...(men.length > 0
      ? [t("{colour} has captured: {men}", { colour, men: formatList(men) })]
      : []),
    ...(count > 0
      ? [
          t(
            "{count, plural, one {{colour} leads by {count} point} other {{colour} leads by {count} points}}",
            { colour, count },
          ),
        ]
      : []),
  ];
}
