import type { View } from "../../../api/view";
import type { Commentary } from "../../../app/game";
import { capitalize } from "../../../i18n/format";
import { t } from "../locales";
import { parseAction } from "../model/actions";
import { type GameState, gameOf } from "../model/gameState";
import { Figure } from "../pieces/Figure";
import { Tile } from "../pieces/Tile";
import { figureOn, TURN_NAMES } from "./words";

export const commentary: Commentary = {
  moment(view) {
    const turns = gameOf(view).drawn.filter(({ seat }) => seat !== null);
    return t("Turn {number}", { number: turns.length });
  },
  describe: (action, view) => describe(action, gameOf(view)),
  picture,
  leads: true,
  reviewer: t(
    "The reviewer is the master bot with less time. It looks a few turns ahead over the tiles that remain, so it may undervalue a long plan for a field, and it has not been measured against people.",
  ),
};

export function describe(text: string, { inHand }: GameState): string {
  const action = parseAction(text);
  if (action.verb === "place") {
    const turned = TURN_NAMES[action.turns] ?? "";
    const cell = `${action.x}, ${action.y}`.replaceAll("-", "−");
    return t("Tile at {cell}, {turned}", { cell, turned });
  }
  if (action.verb === "draw") return t("Draw a tile");
  if (action.verb === "recall") return t("Recall the abbot");
  if (action.verb !== "meeple") return t("No follower");
  const segments = inHand?.face.kind.positions ?? [];
  const terrain = segments[action.position - 1]?.type ?? "field";
  const figure = capitalize(figureOn(action.kind, terrain));
  if (segments.filter(({ type }) => type === terrain).length < 2) return figure;
  return t("{figure} (spot {number})", { figure, number: action.position });
}

function picture(text: string, view: View) {
  const { inHand, current } = gameOf(view);
  const action = parseAction(text);
  if (action.verb === "meeple") return <Figure seat={current ?? 0} kind={action.kind} />;
  if (action.verb !== "place" || !inHand) return null;
  return <Tile face={{ ...inHand.face, turns: action.turns }} size={28} />;
}
