import type { Commentary } from "../../shell/game";
import type { View } from "../../shell/view";
import { siteOf } from "./art/plan";
import { Figure } from "./Figure";
import { type Land, landOf } from "./land";
import { parseAction } from "./offer";
import { Tile } from "./Tile";
import { capital, FIGURE_NAMES } from "./words";

const TURNS = ["as drawn", "turned right", "turned round", "turned left"];

export const commentary: Commentary = {
  moment(view) {
    const turns = landOf(view).drawn.filter(({ seat }) => seat !== null);
    return `Turn ${turns.length}`;
  },
  describe: (action, view) => describe(action, landOf(view)),
  picture,
  leads: true,
};

export function describe(text: string, { inHand }: Land): string {
  const action = parseAction(text);
  if (action.verb === "place") {
    return `Tile at ${action.x}, ${action.y}, ${TURNS[action.turns]}`.replaceAll("-", "−");
  }
  if (action.verb !== "meeple")
    return action.verb === "recall" ? "Recall the abbot" : "No follower";
  const terrainAt = (position: number) => inHand && siteOf(inHand.face, position)?.segment.type;
  const terrain = terrainAt(action.position);
  const alike = inHand?.face.kind.positions.filter(({ type }) => type === terrain) ?? [];
  const which = alike.length > 1 ? ` (spot ${action.position})` : "";
  return `${capital(FIGURE_NAMES[action.kind])} on the ${terrain}${which}`;
}

function picture(text: string, view: View) {
  const { inHand, current } = landOf(view);
  const action = parseAction(text);
  if (action.verb === "meeple") return <Figure seat={current ?? 0} kind={action.kind} />;
  if (action.verb !== "place" || !inHand) return null;
  return <Tile face={{ ...inHand.face, turns: action.turns }} size={28} />;
}
