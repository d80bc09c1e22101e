// The hands and figures of the rules page. A test holds each against the server's calculator.

/** The fields of the calculator's address. The last tile of `hand` is the winning one. */
export type Example = Readonly<Record<string, string>>;

/** Where an example does not say otherwise, South wins it by ron in the East round. */
export const USUALLY: Example = { seat: "S" };

export interface ListedYaku {
  /** The server's name. */
  name: string;
  han: number;
  /** In an open hand; 0 if the yaku needs a closed one. */
  open: number;
  /** Only where the tiles make the yaku. */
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
  yaku("tanyao", 1, 1, { hand: "234m555p34s88s5s", chi: "678p" }),
  yaku("chun", 1, 1, { hand: "123m456p78s22s9s", pon: "777z" }),
  yaku("pinfu", 1, 0, { hand: "123567m789p34s99s5s" }),
  yaku("iipeikou", 1, 0, { hand: "334455m111p78s22s9s" }),
  yaku("double riichi", 2, 0),
  yaku("chiitoitsu", 2, 0, { hand: "1177m2299p55s33z6z6z" }),
  yaku("toitoi", 2, 2, { hand: "222m44s99s4s", pon: "777p 111s" }),
  yaku("sanankou", 2, 2, { hand: "222m999p444s56s33z7s" }),
  yaku("sanshoku doujun", 2, 1, { hand: "345m345p34s999s33z5s" }),
  yaku("sanshoku doukou", 2, 2, { hand: "333m333p67s99s8s", pon: "333s" }),
  yaku("ittsu", 2, 1, { hand: "12345678p222s33z9p" }),
  yaku("chanta", 2, 1, { hand: "123m789p78s333z44z9s" }),
  yaku("honroutou", 2, 2, { hand: "111m99s44z9s", pon: "999p 333z" }),
  yaku("shousangen", 2, 2, { hand: "234m67p555z77z8p", pon: "666z" }),
  yaku("sankantsu", 2, 2, { hand: "34s99s5s", kan: "2222m 7777p 1111s" }),
  yaku("honitsu", 3, 2, { hand: "123345p78p333z44z9p" }),
  yaku("junchan", 3, 2, { hand: "123m789m111p78s99p9s" }),
  yaku("ryanpeikou", 3, 0, { hand: "223344m66778p33z8p" }),
  yaku("chinitsu", 6, 5, { hand: "123345666s78s99s9s" }),
  yaku("kokushi musou", YAKUMAN, 0, { hand: "119m19p19s123456z7z" }),
  yaku("suuankou", YAKUMAN, 0, { hand: "222m555p888p33s44z3s", tsumo: "true" }),
  yaku("daisangen", YAKUMAN, YAKUMAN, { hand: "23m99p555666z4m", pon: "777z" }),
  yaku("shousuushii", YAKUMAN, YAKUMAN, { hand: "23m111222z44z4m", pon: "333z" }),
  yaku("daisuushii", YAKUMAN, YAKUMAN, { hand: "55p111222z33z3z", pon: "444z" }),
  yaku("tsuuiisou", YAKUMAN, YAKUMAN, { hand: "111333z55z77z5z", pon: "666z" }),
  yaku("ryuuiisou", YAKUMAN, YAKUMAN, { hand: "22334s666s88s4s", pon: "666z" }),
  yaku("chinroutou", YAKUMAN, YAKUMAN, { hand: "111999m11p99s1p", pon: "111s" }),
  yaku("chuuren poutou", YAKUMAN, 0, { hand: "1112345578999m6m" }),
  yaku("suukantsu", YAKUMAN, YAKUMAN, { hand: "99s", kan: "2222m 7777p 1111s 3333z" }),
  yaku("tenhou", YAKUMAN, 0),
  yaku("chiihou", YAKUMAN, 0),
];

/** Four sets and a pair. */
export const SHAPE = ["234m", "678p", "345s", "777z", "99s"] as const;

/** Complete, and worth nothing. */
export const NO_YAKU: Example = { hand: "234m678p34s99s5s", pon: "111p" };

/** Thirteen tiles in tenpai, and what they wait on. */
export const READY = { hand: "234m111678p3499s", waits: "25s" } as const;

/** A river that makes `READY` furiten, and the tile in it that does. */
export const FURITEN = { river: "4z9m1s2s6z8m", culprit: "2s" } as const;

export const INDICATORS = ["3p", "9s", "4z", "7z"] as const;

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
