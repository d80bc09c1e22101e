import { createContext } from "preact";
import { useCallback, useContext, useState } from "preact/hooks";

/** So many lines are kept, so that a screen reader starts on each before it is removed. */
const KEPT = 12;

/** Each line is an object, so that the same text announced twice makes two lines. */
export interface Line {
  text: string;
}

/** Makes a screen reader say each text that is not empty. */
type Announce = (...texts: string[]) => void;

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
