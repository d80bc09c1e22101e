import { useCallback, useRef, useState } from "preact/hooks";

const VISIBLE_MS = 6000;

/** A message that disappears after a few seconds. */
export function useFlashMessage(): [string | null, (text: string | null) => void] {
  const [message, setMessage] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const show = useCallback((text: string | null) => {
    // A screen reader repeats a sentence only if its text has changed.
    setMessage((shown) => (text && text === shown ? `${text}\u00a0` : text));
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setMessage(null), VISIBLE_MS);
  }, []);
  return [message, show];
}
