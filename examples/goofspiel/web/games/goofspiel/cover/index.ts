import type { Cover } from "../../../shell/cover";
import { withPhrases } from "../../../shell/phrasebook";
import { t as table } from "../phrases";
import { Picture } from "./Picture";
import { t } from "./phrases";

export const goofspiel: Cover = {
  phrases: t,
  blurb: () => t("Outbid your opponent for seven prizes, with one card for each."),
  Picture,
  table: withPhrases([table], () => import("..")),
  guide: withPhrases([table], () => import("../Guide")),
};
