import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

/** Looking again this often also keeps a distant moment within what a timer can hold. */
const LONGEST_WAIT_MS = 60_000;

/** The server's time less `performance.now()`. A device's own date may be anything. */
export const ServerTimeOffset = createContext(0);

/** The server's time. The caller is drawn again every so many milliseconds, or never with null. */
export function useNow(everyMs: number | null): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return useContext(ServerTimeOffset) + performance.now();
}

/** Whether a moment of the server's time has come. The caller is drawn again when it does. */
export function useTimeReached(timelineEntry: number | null): boolean {
  const [, tick] = useState(0);
  const wait = (timelineEntry ?? Number.POSITIVE_INFINITY) - useNow(null);
  useEffect(() => {
    if (timelineEntry === null || wait <= 0) return;
    const timer = setTimeout(() => tick((count) => count + 1), Math.min(wait, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  });
  return wait <= 0;
}
