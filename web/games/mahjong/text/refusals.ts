import { asSentence, type Refusal } from "../../../api/refusal";
import { language } from "../../../i18n/language";
import { t } from "../locales";
import { nameOf, namesOf } from "./names";

const KIND = /\b\d[mpsz]\b/g;

/** Each gets the names of the tiles that the server's sentence is about. */
const REASONS: Readonly<Record<string, (tiles: string) => string>> = {
  changes_shape: () => t("A kan in riichi must keep every reading of the hand."),
  changes_waits: () => t("A kan in riichi must keep the waits."),
  claims_open: () => t("Call the tile, or pass."),
  declarations_open: () => t("The wall has run out: declare tenpai or noten."),
  four_kans: () => t("Four kans have been made."),
  furiten: () => t("You are furiten, so you can win only by tsumo."),
  hand_over: () => t("The hand has ended."),
  in_riichi: () => t("A hand in riichi cannot change."),
  incomplete: () => t("That tile does not complete the hand."),
  just_called: () => t("After a chi or a pon comes a discard."),
  kuikae: (tiles) =>
    tiles
      ? t("{tiles} may not be discarded straight after that call (kuikae).", { tiles })
      : t("That call would leave only tiles that may not be discarded after it."),
  no_abort: () =>
    t(
      "That needs nine different terminals and honours on the first draw, and rules with abortive draws.",
    ),
  no_chi: () => t("Only the player on the left gives a chi, and only at a table of four."),
  no_declaration: () =>
    t("Tenpai and noten are declared only when the wall has run out, and not under all rules."),
  no_kita: () => t("A North is set aside only at a table of three."),
  no_meld: (tiles) => t("That makes no such set with {tiles}.", { tiles }),
  no_stick: () => t("Riichi needs 1000 points."),
  no_yaku: () => t("The hand is complete, but it cannot win without a yaku. Dora are none."),
  not_drawn: (tiles) => t("{tiles} is not the tile just drawn.", { tiles }),
  not_held: (tiles) => t("The hand lacks the tiles for that: {tiles}.", { tiles }),
  not_tenpai: (tiles) => t("Without {tiles} the hand is not tenpai.", { tiles }),
  not_waiting: () => t("The hand is not tenpai."),
  nothing_to_claim: () => t("There is no discard to answer."),
  only_drawn: () => t("The only such tile is the one just drawn."),
  only_orphans: () => t("Only thirteen orphans can rob a concealed kan."),
  only_ron: () => t("That tile is no discard: it can only be won on."),
  open_hand: () => t("Riichi needs a closed hand."),
  out_of_turn: () => t("It is not your turn."),
  too_late: () => t("Too few tiles are left for that."),
  unreadable: () =>
    t(
      "That is no clear move. Name a tile or a call; riichi needs its discard, and a call with several ways its tiles.",
    ),
};

export function explain({ reason = "", message }: Refusal): string | null {
  // The server's sentence on a typed text lists its own verbs, of which the page needs none.
  if (language === "en" && reason !== "unreadable")
    return asSentence(message.replace(KIND, nameOf));
  return REASONS[reason]?.(namesOf(message.match(KIND) ?? [])) ?? null;
}
