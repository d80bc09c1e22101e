import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import type { Replay } from "../replay/replay";
import { AnnounceContext, type Line, useLiveRegion } from "./liveRegion";
import { listenerAt } from "./passages";

/** Announces new moves to a screen reader, and the entry that a step through the log leads to. */
export function Announcer({ table, replay }: { table: LiveTable; replay: Replay }) {
  const { stream, state, game } = table;
  const [lines, announce] = useLiveRegion();

  // These are layout effects, so that a move is announced before the status that follows from it.
  const seen = useRef(stream.view);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = stream.view;
    if (before === stream.view) return;
    announce(...game.speech.announce(before, stream.view, listenerAt(state, state.seat)));
  }, [stream.view]);

  const position = replay.isPast ? replay.at : null;
  const visited = useRef(position);
  useLayoutEffect(() => {
    if (visited.current === position) return;
    visited.current = position;
    // In a finished game, `EndStatus` announces earlier positions.
    if (position !== null && state.status === "finished") return;
    announce(game.log(stream.view)[replay.at - 1]?.text ?? t("The start of the game"));
  }, [position]);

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

/** Provides the live region for `useAnnounce`, which the status and the warnings use. */
export function AnnounceProvider({ children }: { children: ComponentChildren }) {
  const [lines, announce] = useLiveRegion();
  return (
    <>
      <AnnounceContext.Provider value={announce}>{children}</AnnounceContext.Provider>
      <div class="unseen table-voice" aria-live="polite">
        {lines.map(paragraph)}
      </div>
    </>
  );
}

function paragraph(line: Line) {
  return <p key={line}>{line.text}</p>;
}
