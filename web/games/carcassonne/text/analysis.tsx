import type { AnalysisParts } from "../../../app/game";
import { lazy } from "../../../app/lazy";
import { t } from "../locales";
import { parseAction } from "../model/actions";
import { kindNamed } from "../model/tileTable";
import { Tile } from "../pieces/Tile";
import { FIGURE_NAMES } from "./words";

export const analysis: AnalysisParts = {
  label(text) {
    const action = parseAction(text);
    if (action.verb === "draw") return t("Tile {name}", { name: text.split(" ")[1] ?? "" });
    if (action.verb === "place")
      return `(${action.x}, ${action.y}) ${90 * action.turns}°`.replaceAll("-", "−");
    if (action.verb === "meeple")
      return t("{figure} (spot {number})", {
        figure: FIGURE_NAMES[action.kind],
        number: action.position,
      });
    return action.verb === "recall" ? t("Recall the abbot") : t("No follower");
  },
  PositionEditor: lazy(async () => (await import("../editor/PositionEditor")).PositionEditor),
  // A final `g` asks for the copy with the garden.
  Piece: ({ name }) => (
    <Tile
      face={{ kind: kindNamed(name.replace(/g$/, "")), garden: name.endsWith("g"), turns: 0 }}
      size={44}
      lazy
    />
  ),
};
