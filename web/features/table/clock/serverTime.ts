import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

/** A longer wait is made in steps, because `setTimeout` overflows for a distant time. */
const LONGEST_WAIT_MS = 60_000;

/** The server's time minus `performance.now()`. The device's own clock may be wrong. */
export const ServerTimeOffset = createContext(0);

/** The server's time. The component renders again at this interval, or never with null. */
export function useNow(everyMs: number | null): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return useContext(ServerTimeOffset) + performance.now();
}

/** Whether the server's time has reached `time`. The component renders again when it does. */
export function useTimeReached(time: number | null): boolean {
  const [, tick] = useState(0);
  const wait = (time ?? Number.POSITIVE_INFINITY) - useNow(null);
  useEffect(() => {
    if (time === null || wait <= 0) return;
    const timer = setTimeout(() => tick((count) => count + 1), Math.min(wait, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  });
  return wait <= 0;
}
