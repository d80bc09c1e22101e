import type { Refusal } from "../../../api/refusal";
import type { View } from "../../../api/view";
import { formatList } from "../../../i18n/format";
import { language } from "../../../i18n/language";
import { t } from "../locales";
import { placedName } from "../model/names";
import { manOn, readPosition } from "../model/position";

/** What the server's sentence names, to say it again in another language. */
interface Facts {
  /** The first square or pin. */
  place: string;
  /** The man who stands there, with his square. */
  man: string;
  moves: string;
  has(words: string): boolean;
}

const PLACE = /\b(?:[zabcde]\d(?:[WNB]|[QK]L\d)|[QK]L\d)/;
const LONG_FORM = /\b(?:[zabcde]\d\w+|[QK]L\d)(?:-\w+)?(?:=\w)?/g;

const REASONS: Readonly<Record<string, (facts: Facts) => string>> = {
  ambiguous: ({ moves }) => t("That fits several moves: {moves}.", { moves }),
  backwards: () => t("A board with a passenger goes only forward or sideways."),
  blocked: ({ man }) => t("In the way: {man}.", { man }),
  choice_due: () => t("First choose what your pawn becomes."),
  crowded: ({ place }) =>
    t("The board on {pin} holds several men. A board can carry only one.", { pin: place }),
  first_move: () => t("Nobody may castle on the first move."),
  king_exposed: ({ man, has }) =>
    has("castle out")
      ? t("You cannot castle out of check.")
      : t("Your king would be in check. The attacker: {man}.", { man }),
  no_board: ({ place }) => t("No board stands on {pin}.", { pin: place }),
  no_capture: ({ has }) =>
    has("names the pawn's file")
      ? t("No pawn can step there. A capture names the pawn's file too.")
      : t("This move captures nothing in that way."),
  no_castling_right: () =>
    t("You cannot castle once the king or that rook has moved, been carried or been captured."),
  no_man: ({ place }) => t("No such man stands on {square}.", { square: place }),
  no_promotion: () => t("This move promotes no pawn."),
  no_rotation: ({ has }) =>
    has("empty") ? t("An empty board cannot be turned.") : t("Boards do not turn in this game."),
  no_square: ({ place }) => t("There is no square {square} now.", { square: place }),
  not_fresh: () => t("Only a pawn that has neither moved nor been carried may go two cells."),
  not_yours: ({ place }) => t("What stands on {place} is your opponent's to move.", { place }),
  occupied: ({ place, man, has }) => {
    if (has("board already")) return t("A board already stands on {pin}.", { pin: place });
    return has("straight ahead")
      ? t("A pawn cannot capture straight ahead.")
      : t("That square is taken: {man}.", { man });
  },
  out_of_reach: outOfReach,
  promotion_needed: ({ moves }) => t("Add what the pawn becomes, as in {move}.", { move: moves }),
  uncovers_pawn: () =>
    t("Moving the board would uncover a pawn that could promote and attack your king."),
  unreadable: () =>
    t(
      "That is not a move. Write one like b2W-b4N, Nc2W, QL1-QL3 or O-O, with the level of each square.",
    ),
};

function outOfReach({ place, man, has }: Facts): string {
  if (has("straight up"))
    return t("A move must change the file or rank: no man goes straight up or down.");
  if (has("a pawn moves"))
    return t("A pawn moves one cell forward, or captures one cell diagonally forward.");
  if (has("your own")) return t("That square is taken: {man}.", { man });
  if (has("next to"))
    return t("A board goes only to a neighbouring pin, and {pin} is none.", { pin: place });
  return t("Seen from above, no such move leads to {square}.", { square: place });
}

/** In English the server's own sentence says the most. */
export function explain({ reason = "", message }: Refusal, view: View): string | null {
  const say = REASONS[reason];
  if (!say || language === "en") return null;
  const place = PLACE.exec(message)?.[0] ?? "";
  const man = manOn(readPosition(view), place);
  return say({
    place,
    man: man ? placedName(man) : place,
    moves: formatList(message.match(LONG_FORM) ?? []),
    has: (words) => message.includes(words),
  });
}
