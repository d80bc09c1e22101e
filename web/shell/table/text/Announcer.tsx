import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../phrases";
import type { Replay } from "../replay/replay";
import type { Sitting } from "../sitting";
import { listenerAt } from "./passages";

/** Enough that a screen reader has begun on a line before it is taken away. */
const KEPT = 12;

/** Tells a screen reader what happens at the table, and where a step through the game has led. */
export function Announcer({ sitting, replay }: { sitting: Sitting; replay: Replay }) {
  const { live, state, game } = sitting;
  const [lines, setLines] = useState<{ text: string }[]>([]);
  function tell(texts: readonly string[]): void {
    if (texts.length === 0) return;
    setLines((told) => [...told.slice(-KEPT), ...texts.map((text) => ({ text }))]);
  }

  const seen = useRef(live.view);
  useEffect(() => {
    const before = seen.current;
    seen.current = live.view;
    if (before === live.view) return;
    tell(game.speech.announce(before, live.view, listenerAt(sitting, state.seat)));
  }, [live.view]);

  const place = replay.looksBack ? replay.at : null;
  const visited = useRef(place);
  useEffect(() => {
    if (visited.current === place) return;
    visited.current = place;
    tell([game.log(live.view)[replay.at - 1]?.text ?? t("The start of the game")]);
  }, [place]);

  return (
    <div
      class="unseen table-announcer"
      role="log"
      aria-live="polite"
      aria-label={t("What happens")}
    >
      {lines.map((line) => (
        <p key={line}>{line.text}</p>
      ))}
    </div>
  );
}
