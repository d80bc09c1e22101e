import { useEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { isOwn, offerAt } from "../status/offers";
import { playSound, wakeSound } from "./audio";
import { useOnset } from "./useOnBecameTrue";

const GESTURES = ["click", "keydown"];

/** The sounds of the game itself. `shown` is how many entries of the log are on the board. */
export function useSounds(sitting: LiveTable, shown: number): void {
  const { state } = sitting;
  useEffect(() => {
    for (const gesture of GESTURES) addEventListener(gesture, wakeSound, { once: true });
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, wakeSound);
    };
  }, []);

  const before = useRef(shown);
  useEffect(() => {
    if (shown > before.current) playSound("move");
    before.current = shown;
  }, [shown]);

  const offer = state.status === "playing" && state.seat !== null && offerAt(sitting);
  useOnset(offer ? !isOwn(offer, state) : false, () => playSound("offer"));
  useOnset(state.status === "finished", () => playSound("end"));
}
