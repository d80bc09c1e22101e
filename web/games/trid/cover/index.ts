import type { Cover } from "../../../app/cover";
import { withPhrases } from "../../../i18n/translator";
import { t as guide } from "../guide/locales";
import { t as table } from "../locales";
import { t } from "./locales";
import { Picture } from "./Picture";

export const trid: Cover = {
  phrases: t,
  blurb: () => t("Chess on three levels, with four small boards that move."),
  Picture,
  table: withPhrases([table], () => import("..")),
  guide: withPhrases([table, guide], () => import("../guide/Guide")),
  tools: [
    {
      name: "position",
      title: () => t("Tri-D position"),
      load: withPhrases([table], () => import("../PositionTool")),
    },
  ],
};
