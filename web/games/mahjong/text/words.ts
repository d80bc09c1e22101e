// What calls, rounds, draws and waits are called.
import { capitalize, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { type Kind, plain } from "../model/kinds";
import { kindsOf, type Meld, type Tile, type Wait } from "../model/table";
import { nameOf, namesOf, windInitial, windName } from "./names";

/** The names of the calls, in the order of their buttons. */
export const CALLS: Readonly<Record<string, string>> = {
  ron: t("Ron"),
  tsumo: t("Tsumo"),
  riichi: t("Riichi"),
  kan: t("Kan"),
  pon: t("Pon"),
  chi: t("Chi"),
  kita: t("Kita"),
  abort: t("Nine terminals"),
  pass: t("Pass"),
  // Tenpai lies where Pass has just been, so that a second tap gives nothing away.
  noten: t("Noten"),
  tenpai: t("Tenpai"),
};

/** The key in `CALLS` of an action or a verb. All three kans are one call. */
export function callOf(action: string): string {
  const [verb = ""] = action.split(" ");
  return verb.endsWith("kan") ? "kan" : verb;
}

export const MELD_NAMES: Readonly<Record<string, string>> = {
  chi: t("Chi"),
  pon: t("Pon"),
  kan: t("Open kan"),
  kakan: t("Added kan"),
  ankan: t("Concealed kan"),
  kita: t("Kita"),
};

export function meldInWords({ type, tiles }: Meld): string {
  return t("{meld} of {tiles}", { meld: MELD_NAMES[type] ?? type, tiles: namesOf(kindsOf(tiles)) });
}

/** The ways in which a hand ends without a win: a title, and what it means. */
export const DRAWS: Readonly<Record<string, readonly [string, string]>> = {
  exhaustive: [
    t("Exhaustive draw"),
    t("The wall ran out. Those who are not tenpai pay those who are."),
  ],
  nagashi: [
    t("Nagashi mangan"),
    t("A river of only terminals and honours, none called, is a mangan."),
  ],
  nine_terminals: [
    t("Nine terminals"),
    t("A first hand with nine different terminals and honours."),
  ],
  four_winds: [t("Four winds"), t("All four first discards were the same wind.")],
  four_riichi: [t("Four riichi"), t("All four players declared riichi.")],
  four_kans: [t("Four kans"), t("Four kans were made, and not all by one player.")],
  triple_ron: [t("Triple ron"), t("Three players called ron on one tile.")],
};

export const drawName = (ending: string): string => DRAWS[ending]?.[0] ?? ending;

/** "East 2, 1 honba" for `E2` and 1. */
export function roundName(round: string, honba = 0): string {
  const name = t("{wind} {number}", {
    wind: capitalize(windName(round.charAt(0))),
    number: round.slice(1),
  });
  return honba > 0 ? t("{round}, {count} honba", { round: name, count: honba }) : name;
}

/** "E2·1" for the same. */
export function roundMark(round: string, honba: number): string {
  return windInitial(round.charAt(0)) + round.slice(1) + (honba > 0 ? `·${honba}` : "");
}

/** Warns that a wait gives no yaku, or gives one only by tsumo. */
export function yakuWarningOf({ yaku }: Wait): string | null {
  if (yaku === "any") return null;
  return yaku === "none" ? t("No yaku") : t("Tsumo only");
}

/** The waits that a discard leaves, or with null those of the hand as it stands. */
export function waitsAfter(discard: Kind | null, waits: readonly Wait[]): Wait[] {
  return waits.filter(({ after }) => after === (discard && plain(discard)));
}

export function waitsInWords(waits: readonly Wait[]): string {
  const lines = waits.map((wait) =>
    t("{tile} ({notes})", {
      tile: nameOf(wait.kind),
      notes: joinWithCommas([t("{count} unseen", { count: wait.unseen }), yakuWarningOf(wait)]),
    }),
  );
  return joinWithCommas([...lines, waits.some(({ furiten }) => furiten) && t("Furiten")]);
}

export function notesOnDiscard({ sideways, drawn }: Tile): string {
  return joinWithCommas([sideways && t("riichi"), drawn && t("from the draw")]);
}
