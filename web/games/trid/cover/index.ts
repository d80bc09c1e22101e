import type { Cover } from "../../../app/cover";
import { withTranslations } from "../../../i18n/translator";
import { t as guide } from "../guide/locales";
import { t as table } from "../locales";
import { t } from "./locales";
import { Picture } from "./Picture";

export const trid: Cover = {
  translator: t,
  blurb: () => t("Chess on three levels, with four small boards that move."),
  Picture,
  table: withTranslations([table], () => import("..")),
  guide: withTranslations([table, guide], () => import("../guide/Guide")),
  tools: [
    {
      name: "position",
      title: () => t("Tri-D position"),
      load: withTranslations([table], () => import("../tool/PositionTool")),
    },
  ],
};
