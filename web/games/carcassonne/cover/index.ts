import type { Cover } from "../../../shell/cover";
import { withPhrases } from "../../../shell/phrasebook";
import { t as guide } from "../guide/phrases";
import { t as table } from "../phrases";
import { Picture } from "./Picture";
import { t } from "./phrases";

export const carcassonne: Cover = {
  phrases: t,
  blurb: () => t("Lay tiles, and claim the cities, roads and fields that grow."),
  Picture,
  table: withPhrases([table], () => import("..")),
  guide: withPhrases([table, guide], () => import("../guide/Guide")),
};
