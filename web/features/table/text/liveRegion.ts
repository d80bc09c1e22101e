import { createContext } from "preact";
import { useCallback, useContext, useState } from "preact/hooks";

/** Enough that a screen reader has begun on a line before it is taken away. */
const KEPT = 12;

/** An object, so that the same words said twice are two lines. */
export interface Line {
  text: string;
}

/** Has a screen reader say each text that is not empty. */
type Announce = (...texts: string[]) => void;

/** How the parts of a table speak. */
export const AnnounceContext = createContext<Announce>(() => {});

export function useAnnounce(): Announce {
  return useContext(AnnounceContext);
}

/** The latest lines of a live region. */
export function useLiveRegion(): [readonly Line[], Announce] {
  const [lines, setLines] = useState<Line[]>([]);
  const announce = useCallback((...texts: string[]) => {
    const more = texts.filter(Boolean).map((text) => ({ text }));
    if (more.length > 0) setLines((announced) => [...announced.slice(-KEPT), ...more]);
  }, []);
  return [lines, announce];
}
