import type { Cover } from "../../../shell/cover";
import { withPhrases } from "../../../shell/phrasebook";
import { t as guide } from "../guide/phrases";
import { t as table } from "../phrases";
import { Picture } from "./Picture";
import { t } from "./phrases";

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
