import type { Cover } from "../../../app/cover";
import { withTranslations } from "../../../i18n/translator";
import { t as guide } from "../guide/locales";
import { t as table } from "../locales";
import { t } from "./locales";
import { Picture } from "./Picture";

export const mahjong: Cover = {
  translator: t,
  blurb: () => t("Draw, discard and call your way to a winning hand."),
  Picture,
  refillLabel: () => t("Refill the reserve for each hand"),
  table: withTranslations([table], () => import("..")),
  guide: withTranslations([table, guide], () => import("../guide/Guide")),
  analysisPath: "/tools/hand",
  pad: withTranslations([table], () => import("../pad/Pad")),
  sticksLabel: () => t("Riichi sticks left on the table"),
  tools: [
    {
      name: "hand",
      title: () => t("Mahjong hand"),
      load: withTranslations([table], () => import("../calculator/Calculator")),
    },
  ],
};
