import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";

/** An action of the view in words, after its picture. */
export function ActionLabel({
  game: { commentary },
  view,
  action,
}: {
  game: GameModule;
  view: View;
  action: string;
}) {
  const picture = commentary.picture?.(action, view);
  return (
    <span class="review-action">
      {picture && (
        <span class="review-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <span>{commentary.describe(action, view)}</span>
    </span>
  );
}

/** The server's label of an action. Within a line, the second player's moves go without a number. */
export function shortLabel(game: GameModule, label: string, beginsLine: boolean): string {
  const text = game.analysis?.label?.(label) ?? label;
  return beginsLine ? text : text.replace(/^\d+… /, "");
}

export function lineText(game: GameModule, labels: readonly string[]): string {
  const separator = game.analysis?.label ? " · " : " ";
  return labels.map((label, index) => shortLabel(game, label, index === 0)).join(separator);
}
