import type { Cover } from "../../../app/cover";
import { withPhrases } from "../../../i18n/translator";
import { t as table } from "../locales";
import { t } from "./locales";
import { Picture } from "./Picture";

export const goofspiel: Cover = {
  phrases: t,
  blurb: () => t("Outbid your opponent for seven prizes, with one card for each."),
  Picture,
  table: withPhrases([table], () => import("..")),
  guide: withPhrases([table], () => import("../Guide")),
};
