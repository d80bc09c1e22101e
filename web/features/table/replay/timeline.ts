import { useEffect, useState } from "preact/hooks";
import { View } from "../../../api/view";
import type { GameModule } from "../../../app/game";
import { fetchHistory, type GameHistory } from "../api";
import type { LiveTable } from "../liveTable";

/** A view is kept for every so many frames, and the others are built from it when they are shown. */
const FRAMES_FOR_EACH_KEPT_VIEW = 32;

/** The table after an entry of the log. */
interface TimelineEntry {
  /** Builds the view anew. */
  view(): View;
  /** How many actions had been made; known once the game is finished. */
  actions: number | undefined;
}

/**
 * For each length of the log, the last view that had it. Moves that were taken back are dropped.
 */
export function timelineOf(game: GameModule, { frames, moves }: GameHistory): TimelineEntry[] {
  const timeline: TimelineEntry[] = [];
  let kept = new View();
  for (let first = 0; first < frames.length; first += FRAMES_FOR_EACH_KEPT_VIEW) {
    const [start, part] = [kept, frames.slice(first, first + FRAMES_FOR_EACH_KEPT_VIEW)];
    kept = start.afterFrames(part, (passing, frame) => {
      const entries = game.logLength?.(passing) ?? game.log(passing).length;
      const view = () => start.afterFrames(part.slice(0, frame + 1));
      // A takeback shortens the log, and one frame may add several entries.
      timeline.length = Math.min(timeline.length, entries);
      while (timeline.length <= entries) timeline.push({ view, actions: moves?.[first + frame] });
    });
  }
  return timeline;
}

/**
 * Fetches the timelines of some seats, where null is the viewer. It returns null until they all
 * reach `entry`. Timelines that were fetched for another `version` are not used.
 */
export function useTimelines(
  { state, game, stream }: LiveTable,
  version: string,
  seats: readonly (number | null)[],
  entry: number,
  fail: (error: unknown) => void,
): TimelineEntry[][] | null {
  const [known, setKnown] = useState<Record<string, TimelineEntry[]>>({});
  const keyOf = (seat: number | null) => `${version} ${seat}`;
  // While the game goes on, the last entry that was read may have been unfinished.
  const needed = state.status === "finished" ? 1 : entry + 2;
  const missing = seats.filter((seat) => (known[keyOf(seat)]?.length ?? 0) < needed);

  useEffect(() => {
    if (missing.length === 0) return;
    let wanted = true;
    const read = async (seat: number | null) =>
      [keyOf(seat), timelineOf(game, await fetchHistory(state.id, seat))] as const;
    Promise.all(missing.map(read)).then(
      (lines) => wanted && setKnown((before) => ({ ...before, ...Object.fromEntries(lines) })),
      (error) => wanted && fail(error),
    );
    return () => {
      wanted = false;
    };
  }, [missing.map(keyOf).join(), known, stream.connections]);

  return missing.length > 0 ? null : seats.map((seat) => known[keyOf(seat)] ?? []);
}
