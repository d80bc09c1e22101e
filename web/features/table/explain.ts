import { type Refusal, refusalText } from "../../api/refusal";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";

/** Says why an action was refused, in the game's words if it has better ones than the server. */
export function explainRefusal(
  game: GameModule | null,
  refusal: Refusal,
  view: View,
  actions: readonly string[],
): string {
  const isAboutTheAction = ["illegal_action", "malformed"].includes(refusal.code);
  return (isAboutTheAction && game?.explain?.(refusal, view, actions)) || refusalText(refusal);
}
