// What tiles, winds and seats are called.
import { joinWithCommas } from "../../../i18n/format";
import { sideOf } from "../board/layout";
import { t } from "../locales";
import { isRed, type Kind, rankOf, suitOf } from "../model/kinds";

const WINDS = "ESWN";
const NUMERALS = t("123456789 [the ranks of tiles]");
const SUITS: Readonly<Record<string, (rank: string) => string>> = {
  m: (rank) => t("{rank} characters", { rank }),
  p: (rank) => t("{rank} circles", { rank }),
  s: (rank) => t("{rank} bamboo", { rank }),
};
const HONOURS = [
  t("East"),
  t("South"),
  t("West"),
  t("North"),
  t("white dragon"),
  t("green dragon"),
  t("red dragon"),
];
const INITIALS = t("E S W N Wh G R [the honours in a tile's corner]").split(" ");
const SEATS = [t("East [seat]"), t("South [seat]"), t("West [seat]"), t("North [seat]")];
const SIDES = [t("you"), t("on your right"), t("across from you"), t("on your left")];

export function nameOf(kind: Kind): string {
  if (suitOf(kind) === "z") return HONOURS[rankOf(kind) - 1] ?? kind;
  const rank = NUMERALS.charAt(rankOf(kind) - 1);
  const tile = SUITS[suitOf(kind)]?.(rank);
  if (!tile) return kind;
  return isRed(kind) ? t("red {tile}", { tile }) : tile;
}

export const namesOf = (kinds: readonly Kind[]): string => joinWithCommas(kinds.map(nameOf));

/** What is printed in the corner, for those who do not read the faces. */
export function cornerLabelOf(kind: Kind): string {
  return suitOf(kind) === "z" ? (INITIALS[rankOf(kind) - 1] ?? "") : `${rankOf(kind)}`;
}

/** These take a wind as the server spells it: `E`, `S`, `W` or `N`. */
export const windName = (wind: string): string => HONOURS[WINDS.indexOf(wind)] ?? wind;
export const windInitial = (wind: string): string => INITIALS[WINDS.indexOf(wind)] ?? wind;
export const seatName = (wind: string): string => SEATS[WINDS.indexOf(wind)] ?? wind;

/** Adds the seat's wind to a name, because bots share their names. */
export function nameAndSeat(name: string | undefined, wind: string): string {
  return t("{name} ({seat})", { name: name ?? "", seat: seatName(wind) });
}

export function relativePositionOf(seat: number, viewer: number, seats: number): string {
  return SIDES[sideOf(seat, viewer, seats)] ?? "";
}
