import type { Cover } from "../../../app/cover";
import { withTranslations } from "../../../i18n/translator";
import { t as table } from "../locales";
import { t } from "./locales";
import { Picture } from "./Picture";

export const goofspiel: Cover = {
  translator: t,
  blurb: () => t("Outbid your opponent for seven prizes, with one card for each."),
  Picture,
  table: withTranslations([table], () => import("..")),
  guide: withTranslations([table], () => import("../Guide")),
};
