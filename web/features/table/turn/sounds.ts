import { useEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { isOwn, offerAt } from "../status/offers";
import { playSound, prepareAudio, unlockAudio } from "./audio";
import { useOnBecameTrue } from "./useOnBecameTrue";

const GESTURES = ["click", "keydown"];

/** Plays the sounds for moves, offers and the end. `shown` is the number of log entries shown. */
export function useSounds(table: LiveTable, shown: number): void {
  const { state } = table;
  useEffect(() => {
    prepareAudio();
    for (const gesture of GESTURES) addEventListener(gesture, unlockAudio, { once: true });
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, unlockAudio);
    };
  }, []);

  const before = useRef(shown);
  useEffect(() => {
    if (shown > before.current) playSound("move");
    before.current = shown;
  }, [shown]);

  const offer = state.status === "playing" && state.seat !== null && offerAt(table);
  useOnBecameTrue(offer ? !isOwn(offer, state) : false, () => playSound("offer"));
  useOnBecameTrue(state.status === "finished", () => playSound("end"));
}
