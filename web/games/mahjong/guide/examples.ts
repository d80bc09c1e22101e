// The hands and figures of the rules page. A test checks each against the server's calculator.

/** The query of a calculator link, except that `hand` has spaces between its sets. Its last tile wins. */
export type Example = Readonly<Record<string, string>>;

/** Where an example does not say otherwise, South wins it by ron in the East round. */
export function fieldsOf({ hand = "", ...rest }: Example): Example {
  return { hand: hand.replaceAll(" ", ""), seat: "S", ...rest };
}

export interface ListedYaku {
  /** The server's name. */
  name: string;
  han: number;
  /** In an open hand; 0 if the yaku needs a closed one. */
  open: number;
  /** Only a yaku that is a pattern of tiles has an example. */
  example?: Example;
}

export const YAKUMAN = 13;

const yaku = (name: string, han: number, open: number, example?: Example): ListedYaku => ({
  name,
  han,
  open,
  example,
});

export const YAKU: readonly ListedYaku[] = [
  yaku("riichi", 1, 0),
  yaku("ippatsu", 1, 0),
  yaku("menzen tsumo", 1, 0),
  yaku("haitei", 1, 1),
  yaku("houtei", 1, 1),
  yaku("rinshan", 1, 1),
  yaku("chankan", 1, 1),
  yaku("tanyao", 1, 1, { hand: "234m 555p 88s 345s", chi: "678p" }),
  yaku("chun", 1, 1, { hand: "123m 456p 22s 789s", pon: "777z" }),
  yaku("pinfu", 1, 0, { hand: "123m 567m 789p 99s 345s" }),
  yaku("iipeikou", 1, 0, { hand: "345m 345m 111p 22s 789s" }),
  yaku("double riichi", 2, 0),
  yaku("chiitoitsu", 2, 0, { hand: "11m 77m 22p 99p 55s 33z 66z" }),
  yaku("toitoi", 2, 2, { hand: "222m 99s 444s", pon: "777p 111s" }),
  yaku("sanankou", 2, 2, { hand: "222m 999p 444s 33z 567s" }),
  yaku("sanshoku doujun", 2, 1, { hand: "33z 999s 345m 345p 345s" }),
  yaku("sanshoku doukou", 2, 2, { hand: "678s 99s 333m 333p", pon: "333s" }),
  yaku("ittsu", 2, 1, { hand: "33z 222s 123p 456p 789p" }),
  yaku("chanta", 2, 1, { hand: "44z 333z 123m 789p 789s" }),
  yaku("honroutou", 2, 2, { hand: "111m 44z 999s", pon: "999p 333z" }),
  yaku("shousangen", 2, 2, { hand: "234m 555z 77z 678p", pon: "666z" }),
  yaku("sankantsu", 2, 2, { hand: "99s 345s", kan: "2222m 7777p 1111s" }),
  yaku("honitsu", 3, 2, { hand: "44z 333z 123p 345p 789p" }),
  yaku("junchan", 3, 2, { hand: "123m 789m 111p 99p 789s" }),
  yaku("ryanpeikou", 3, 0, { hand: "33z 234m 234m 678p 678p" }),
  yaku("chinitsu", 6, 5, { hand: "123s 345s 666s 99s 789s" }),
  yaku("kokushi musou", YAKUMAN, 0, { hand: "119m 19p 19s 1234z 567z" }),
  yaku("suuankou", YAKUMAN, 0, { hand: "44z 222m 555p 888p 333s", tsumo: "true" }),
  yaku("daisangen", YAKUMAN, YAKUMAN, { hand: "99p 234m 555z 666z", pon: "777z" }),
  yaku("shousuushii", YAKUMAN, YAKUMAN, { hand: "234m 44z 111z 222z", pon: "333z" }),
  yaku("daisuushii", YAKUMAN, YAKUMAN, { hand: "55p 111z 222z 333z", pon: "444z" }),
  yaku("tsuuiisou", YAKUMAN, YAKUMAN, { hand: "111z 333z 77z 555z", pon: "666z" }),
  yaku("ryuuiisou", YAKUMAN, YAKUMAN, { hand: "666s 88s 234s 234s", pon: "666z" }),
  yaku("chinroutou", YAKUMAN, YAKUMAN, { hand: "111m 999m 99s 111p", pon: "111s" }),
  yaku("chuuren poutou", YAKUMAN, 0, { hand: "111m 234m 55m 999m 678m" }),
  yaku("suukantsu", YAKUMAN, YAKUMAN, { hand: "99s", kan: "2222m 7777p 1111s 3333z" }),
  yaku("tenhou", YAKUMAN, 0),
  yaku("chiihou", YAKUMAN, 0),
];

/** Four sets and a pair. */
export const SHAPE = ["234m", "678p", "345s", "777z", "99s"] as const;

/** A hand that is complete but has no yaku. */
export const NO_YAKU: Example = { hand: "234m 678p 99s 345s", pon: "111p" };

/** Thirteen tiles in tenpai, and what they wait on. */
export const READY = { hand: "234m111678p3499s", waits: "25s" } as const;

/** A river that makes `READY` furiten, and the tile in it that does. */
export const FURITEN = { river: "4z9m1s2s6z8m", cause: "2s" } as const;

/** Some indicators, each with its dora. */
export const DORA = { "3p": "4p", "9s": "1s", "4z": "1z", "7z": "5z" } as const;

/** What a ron of 30 fu pays. `han` is the least and the most. */
export const PRICES = [
  { han: [1, 1], limit: "", points: 1000, dealer: 1500 },
  { han: [2, 2], limit: "", points: 2000, dealer: 2900 },
  { han: [3, 3], limit: "", points: 3900, dealer: 5800 },
  { han: [4, 4], limit: "", points: 7700, dealer: 11600 },
  { han: [5, 5], limit: "mangan", points: 8000, dealer: 12000 },
  { han: [6, 7], limit: "haneman", points: 12000, dealer: 18000 },
  { han: [8, 10], limit: "baiman", points: 16000, dealer: 24000 },
  { han: [11, 12], limit: "sanbaiman", points: 24000, dealer: 36000 },
  { han: [13, 13], limit: "yakuman", points: 32000, dealer: 48000 },
] as const;
