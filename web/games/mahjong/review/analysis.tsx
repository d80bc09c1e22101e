import type { AnalysisParts } from "../../../app/game";
import { formatNumber } from "../../../i18n/format";
import { t } from "../locales";
import { nameOf } from "../text/names";
import { CALLS, callOf } from "../text/words";
import { Face } from "../tiles/Tile";

export const analysis: AnalysisParts = {
  seatName: (seat) => t("Player {number}", { number: seat + 1 }),
  label(action) {
    const [verb, ...rest] = action.split(" ");
    const tiles = rest.filter((word) => word !== "drawn").map(nameOf);
    return [...(verb === "discard" ? [] : [CALLS[callOf(action)] ?? verb]), ...tiles].join(" ");
  },
  columns: [
    {
      note: "value",
      title: t("Value"),
      meaning: t("the points that a win is likely to bring"),
      write: (points) => formatNumber(points, 0),
    },
  ],
  Piece: ({ name }) => <Face kind={name} />,
};
