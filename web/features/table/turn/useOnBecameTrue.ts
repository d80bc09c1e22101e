import { useEffect, useRef } from "preact/hooks";

/** Runs an effect each time that something becomes true, but not if it is so from the start. */
export function useOnBecameTrue(condition: boolean, effect: Parameters<typeof useEffect>[0]): void {
  const previous = useRef(condition);
  useEffect(() => {
    const begins = condition && !previous.current;
    previous.current = condition;
    return begins ? effect() : undefined;
  }, [condition]);
}
