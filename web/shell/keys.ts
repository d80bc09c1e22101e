import { useLayoutEffect } from "preact/hooks";

/** Calls `then` with the value of a pressed key, unless a field or the board has used the key. */
export function useKeys<Value>(keys: Record<string, Value>, then: (value: Value) => void): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const value = keys[event.key];
      const taken = event.defaultPrevented || event.target instanceof HTMLInputElement;
      if (value === undefined || taken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      then(value);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
