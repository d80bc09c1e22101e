import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import type { GameModule } from "../game";
import { useKeys } from "../keys";
import { type GameEvent, View } from "../view";

export interface Replay {
  /** The view to draw. */
  view: View;
  /** How many entries of the log the viewer has chosen to see, and how many there are. */
  at: number;
  length: number;
  /** Whether the viewer is at an earlier entry, where new ones do not drag them forward. */
  looksBack: boolean;
  goTo(entry: number): void;
}

/** Steps through a game with the views that the server keeps, so the page needs no rules for it. */
export function useReplay(
  id: string,
  game: GameModule,
  live: View,
  say: (sentence: string) => void,
): Replay {
  const length = game.log(live).length;
  const [chosen, setChosen] = useState<number | null>(null);
  const [past, setPast] = useState<readonly View[]>([]);
  const missing = chosen !== null && chosen >= past.length ? chosen : null;

  useEffect(() => {
    if (missing === null) return;
    api<{ frames: GameEvent[][] }>("GET", `/games/${id}/history`).then(
      ({ frames }) => {
        const views = viewsByEntry(game, frames);
        // Answers may overtake each other.
        setPast((known) => (views.length >= known.length ? views : known));
      },
      (error) => {
        say(messageOf(error));
        setChosen(null);
      },
    );
  }, [missing, id, game, say]);

  const at = chosen ?? length;
  const goTo = (entry: number) => setChosen(entry >= length ? null : Math.max(entry, 0));
  useKeys({ ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: 0, ArrowDown: length }, goTo);
  const view = chosen === null ? live : (past[chosen] ?? live);
  return { view, at, length, looksBack: chosen !== null, goTo };
}

/** The last view with each length of the log. */
function viewsByEntry(game: GameModule, frames: readonly GameEvent[][]): View[] {
  const views: View[] = [];
  let view = new View();
  for (const events of frames) {
    view = view.after(events);
    const entries = game.log(view).length;
    // One frame may add several entries.
    views[entries] = view;
    for (let entry = entries - 1; entry >= 0 && !views[entry]; entry--) views[entry] = view;
  }
  return views;
}
