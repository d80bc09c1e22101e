import { capitalize } from "../../../i18n/format";
import type { FeatureHighlight } from "../board/useHighlight";
import type { Turn } from "../board/useTurn";
import { type GameState, sameCell, turnsOf } from "../model/gameState";
import type { MapDetails } from "../model/mapDetails";
import { FIGURE_NAMES } from "../text/words";
import { describePlacement, describeSpots, effectsOf } from "./features";

interface LiveRegionProps {
  game: GameState;
  /** It is absent until the server has answered. */
  details: MapDetails | undefined;
  turn: Turn;
  highlight: FeatureHighlight;
}

/** Tells a screen reader what is chosen or highlighted. The table announces what is played. */
export function LiveRegion({
  game,
  details,
  turn: { step, tile, figure },
  highlight,
}: LiveRegionProps) {
  const pinned = highlight.pinned && highlight.shown;
  function choice(): string {
    if (step === "place" && tile) {
      const placement = details?.placements.find(
        (one) => sameCell(one, tile) && turnsOf(one.rotation) === tile.face.turns,
      );
      return placement ? describePlacement(placement, effectsOf(game, placement.features)) : "";
    }
    if (step !== "figure" || !figure) return "";
    const [spot] = describeSpots(game, ({ position }) => position === figure.place.position);
    return `${spot} ${capitalize(FIGURE_NAMES[figure.kind])}`;
  }
  return (
    <p class="unseen land-live-region" aria-live="polite">
      {pinned ? `${pinned.headline} (${pinned.detail})` : choice()}
    </p>
  );
}
