import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n/locales";
import type { LiveTable } from "../liveTable";
import type { Replay } from "../replay/replay";
import { AnnounceContext, type Line, useLines } from "./liveRegion";
import { listenerAt } from "./passages";

/** Tells a screen reader what happens in the game, and where a step through it has led. */
export function Announcer({ sitting, replay }: { sitting: LiveTable; replay: Replay }) {
  const { stream, state, game } = sitting;
  const [lines, tell] = useLines();

  // Layout effects, so that a move is told before the status that follows from it.
  const seen = useRef(stream.view);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = stream.view;
    if (before === stream.view) return;
    tell(...game.speech.announce(before, stream.view, listenerAt(state, state.seat)));
  }, [stream.view]);

  const place = replay.isPast ? replay.at : null;
  const visited = useRef(place);
  useLayoutEffect(() => {
    if (visited.current === place) return;
    visited.current = place;
    // The status of a finished game tells its earlier places.
    if (place !== null && state.status === "finished") return;
    tell(game.log(stream.view)[replay.at - 1]?.text ?? t("The start of the game"));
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
      <AnnounceContext.Provider value={tell}>{children}</AnnounceContext.Provider>
      <div class="unseen table-voice" aria-live="polite">
        {lines.map(paragraph)}
      </div>
    </>
  );
}

function paragraph(line: Line) {
  return <p key={line}>{line.text}</p>;
}
