import { capitalize } from "../../../i18n/format";
import { Atlas } from "../model/atlas";
import type { Land } from "../model/gameState";
import type { Spotlight } from "../board/useHighlight";
import type { Turn } from "../board/useTurn";
import { FIGURE_NAMES } from "../text/words";
import { describeChoice, describeSpot } from "./features";

interface MurmurProps {
  land: Land;
  farmers: boolean;
  turn: Turn;
  spotlight: Spotlight;
}

/** Tells a screen reader what is chosen or lit on the map. What is played, the shell announces. */
export function Murmur({ land, farmers, turn: { step, tile, figure }, spotlight }: MurmurProps) {
  const lit = spotlight.pinned && spotlight.shown;
  function choice(): string {
    if (step === "place" && tile) return describeChoice({ ...land, farmers }, tile);
    if (step !== "figure" || !figure) return "";
    const spot = describeSpot(land, new Atlas(land.tiles), figure.place);
    return `${spot} ${capitalize(FIGURE_NAMES[figure.kind])}`;
  }
  return (
    <p class="unseen land-murmur" aria-live="polite">
      {lit ? `${lit.headline} (${lit.detail})` : choice()}
    </p>
  );
}
