import type { Cover } from "../../../shell/cover";
import { withPhrases } from "../../../shell/phrasebook";
import { t as guide } from "../guide/phrases";
import { t as table } from "../phrases";
import { Picture } from "./Picture";
import { t } from "./phrases";

export const mahjong: Cover = {
  phrases: t,
  blurb: () => t("Draw, discard and call your way to a winning hand."),
  Picture,
  table: withPhrases([table], () => import("..")),
  guide: withPhrases([table, guide], () => import("../guide/Guide")),
  tools: [
    {
      name: "hand",
      title: () => t("Mahjong hand"),
      load: withPhrases([table], () => import("../calculator/Calculator")),
    },
  ],
};
