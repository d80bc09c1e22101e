import { useEffect, useRef } from "preact/hooks";

/** Runs an effect each time that something becomes true, but not if it is so from the start. */
export function useOnset(holds: boolean, effect: Parameters<typeof useEffect>[0]): void {
  const held = useRef(holds);
  useEffect(() => {
    const begins = holds && !held.current;
    held.current = holds;
    return begins ? effect() : undefined;
  }, [holds]);
}
