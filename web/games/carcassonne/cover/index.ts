import type { Cover } from "../../../app/cover";
import { withTranslations } from "../../../i18n/translator";
import { t as guide } from "../guide/locales";
import { t as table } from "../locales";
import { t } from "./locales";
import { Picture } from "./Picture";

export const carcassonne: Cover = {
  translator: t,
  blurb: () => t("Lay tiles, and claim the cities, roads and fields that grow."),
  Picture,
  table: withTranslations([table], () => import("..")),
  guide: withTranslations([table, guide], () => import("../guide/Guide")),
};
