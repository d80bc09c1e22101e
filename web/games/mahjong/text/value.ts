// What a win is worth, in words.

import { t } from "../locales";
import type { Value } from "../model/results";
import { nameOf } from "./names";

export const LIMITS: Readonly<Record<string, string>> = {
  mangan: t("Mangan"),
  haneman: t("Haneman"),
  baiman: t("Baiman"),
  sanbaiman: t("Sanbaiman"),
  yakuman: t("Yakuman"),
};

/** The words for each item of fu, keyed by its name in the view without the tile. */
const FU: Readonly<Record<string, (tile: string) => string>> = {
  base: () => t("base"),
  "seven pairs": () => t("seven pairs [fu]"),
  "ron with a closed hand": () => t("ron with a closed hand"),
  "self-draw": () => t("self-draw"),
  "pair wait": () => t("pair wait"),
  "closed wait": () => t("closed wait"),
  "edge wait": () => t("edge wait"),
  "open hand without fu": () => t("open hand without fu"),
  "value pair": (tile) => t("value pair of {tile}", { tile }),
  "open triplet": (tile) => t("open triplet of {tile}", { tile }),
  "concealed triplet": (tile) => t("concealed triplet of {tile}", { tile }),
  "open kan": (tile) => t("open kan of {tile}", { tile }),
  "concealed kan": (tile) => t("concealed kan of {tile}", { tile }),
};

export function fuName(item: string): string {
  const [cause = "", kind = ""] = item.split(" of ");
  return FU[cause]?.(nameOf(kind)) ?? item;
}

function yakumanName(count: number): string {
  const names = [t("Yakuman"), t("Double yakuman"), t("Triple yakuman")];
  return names[count - 1] ?? t("{count} × yakuman", { count });
}

/** Empty below a mangan. */
export function limitName({ limit, yakuman }: Value): string {
  return yakuman > 0 ? yakumanName(yakuman) : (LIMITS[limit] ?? limit);
}

/** Empty for a yakuman. */
export function hanAndFu({ han, fu }: Value): string {
  return han > 0 ? t("{han} han {fu} fu", { han, fu }) : "";
}

export const hanName = (count: number): string => t("{count} han", { count });

export function yakuValueName({ han, yakuman }: Value["yaku"][number]): string {
  return yakuman > 0 ? yakumanName(yakuman) : hanName(han);
}
