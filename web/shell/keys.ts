import { useLayoutEffect } from "preact/hooks";

/** Calls `then` with the value of a pressed key, unless a control or the board has used it. */
export function useKeys<Value>(keys: Record<string, Value>, then: (value: Value) => void): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const value = keys[event.key];
      const presses = event.key === " " && event.target instanceof HTMLButtonElement;
      const taken = event.defaultPrevented || presses || event.target instanceof HTMLInputElement;
      if (value === undefined || taken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // Space commits, and holding it down must not commit the next choice too.
      if (event.key !== " " || !event.repeat) then(value);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
