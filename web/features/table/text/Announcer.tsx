import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n/locales";
import type { Sitting } from "../liveTable";
import type { Replay } from "../replay/replay";
import { type Line, useLines, Voice } from "./liveRegion";
import { listenerAt } from "./passages";

/** Tells a screen reader what happens in the game, and where a step through it has led. */
export function Announcer({ sitting, replay }: { sitting: Sitting; replay: Replay }) {
  const { live, state, game } = sitting;
  const [lines, tell] = useLines();

  // Layout effects, so that a move is told before the status that follows from it.
  const seen = useRef(live.view);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = live.view;
    if (before === live.view) return;
    tell(...game.speech.announce(before, live.view, listenerAt(state, state.seat)));
  }, [live.view]);

  const place = replay.looksBack ? replay.at : null;
  const visited = useRef(place);
  useLayoutEffect(() => {
    if (visited.current === place) return;
    visited.current = place;
    // The status of a finished game tells its earlier places.
    if (place !== null && state.status === "finished") return;
    tell(game.log(live.view)[replay.at - 1]?.text ?? t("The start of the game"));
  }, [place]);

  return (
    <div
      class="unseen table-announcer"
      role="log"
      aria-live="polite"
      aria-label={t("What happens")}
    >
      {lines.map(paragraph)}
    </div>
  );
}

/** Gives its children a `Voice`, for the status and for warnings. */
export function Spoken({ children }: { children: ComponentChildren }) {
  const [lines, tell] = useLines();
  return (
    <>
      <Voice.Provider value={tell}>{children}</Voice.Provider>
      <div class="unseen table-voice" aria-live="polite">
        {lines.map(paragraph)}
      </div>
    </>
  );
}

function paragraph(line: Line) {
  return <p key={line}>{line.text}</p>;
}
