import { useCallback, useRef, useState } from "preact/hooks";

const SAYING_MS = 6000;

/** A sentence that goes away by itself. */
export function useFlashMessage(): [string | null, (sentence: string | null) => void] {
  const [saying, setSaying] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const say = useCallback((sentence: string | null) => {
    // A screen reader repeats a sentence only if its text has changed.
    setSaying((shown) => (sentence && sentence === shown ? `${sentence}\u00a0` : sentence));
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setSaying(null), SAYING_MS);
  }, []);
  return [saying, say];
}
