import type { View } from "../../../api/view";
import type { Listener, Passage } from "../../../app/speech";
import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { FILES, firstCellOf } from "../model/geometry";
import { BOARD_NAMES, COLOUR_NAMES, nameWithSquare, pieceName } from "../model/names";
import { type Colour, colourOf, KINDS, opponentOf, seatOf } from "../model/piece";
import { type AttackBoard, freePins, type Position, piecesAboard } from "../model/position";
import { capturesOf, leadOf, readPosition } from "../model/view";
import { toAct } from "../panels/status";

const PIECES: Record<Colour, string> = { white: t("White men"), black: t("Black men") };

/** Puts the turn and any check first, and the listener's own pieces before the opponent's. */
export function describe(view: View, listener: Listener): Passage[] {
  const position = readPosition(view);
  const own = colourOf(listener.seat ?? 0);
  const sides = [own, opponentOf(own)];
  return [
    { heading: t("Turn"), lines: turnOf(view, position, listener) },
    ...sides.map((colour) => ({ heading: PIECES[colour], lines: piecesOf(position, colour) })),
    {
      heading: t("Attack boards"),
      lines: [
        ...position.boards.map((board) => describeBoard(position, board)).sort(),
        t("Free pins: {pins}", { pins: formatList(freePins(position)) }),
      ],
    },
    { heading: t("Castling rights"), lines: sides.flatMap((colour) => rightsOf(position, colour)) },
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
  const { turn, check, pieces } = position;
  const enPassant = pieces.find(({ enPassantBy }) => enPassantBy.length > 0)?.square;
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
    enPassant && t("The pawn on {square} can be captured en passant", { square: enPassant }),
  ].filter((line) => typeof line === "string");
}

function piecesOf({ pieces }: Position, colour: Colour): string[] {
  return KINDS.flatMap((kind) =>
    pieces
      .filter((piece) => piece.colour === colour && piece.kind === kind)
      .map((piece) => capitalize(nameWithSquare(piece)))
      .sort(),
  );
}

function describeBoard(position: Position, { pin, owner }: AttackBoard): string {
  const { file, rank } = firstCellOf(pin);
  const [passenger, ...others] = piecesAboard(position, pin);
  const load = passenger
    ? t("passenger: {piece}", { piece: nameWithSquare(passenger) })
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

function rightsOf(position: Position, colour: Colour): string[] {
  const castlings = position.castlings[colour].map(({ text }) => text);
  if (castlings.length === 0) return [];
  return [t("{colour}: {name}", { colour: COLOUR_NAMES[colour], name: formatList(castlings) })];
}

function materialOf(view: View, side: Colour): string[] {
  const colour = COLOUR_NAMES[side];
  const pieces = capturesOf(view, side).map(
    ({ kind, count }) => `${count} × ${pieceName({ kind, colour: opponentOf(side) })}`,
  );
  const count = leadOf(view, side);
  return [
    ...(pieces.length > 0
      ? [t("{colour} has captured: {pieces}", { colour, pieces: formatList(pieces) })]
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
