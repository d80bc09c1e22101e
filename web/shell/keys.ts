import { useLayoutEffect } from "preact/hooks";

/** Where the page's keys do nothing. */
const OWN_KEYS = "input, select, textarea, [data-own-keys]";

/**
 * Calls `then` with the value of a pressed key, unless a control or the board has used it. With
 * `first` it comes before them.
 */
export function useKeys<Value>(
  keys: Record<string, Value>,
  then: (value: Value) => void,
  order?: "first",
): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const value = keys[event.key];
      const presses = event.key === " " && event.target instanceof HTMLButtonElement;
      const inControl = event.target instanceof Element && event.target.closest(OWN_KEYS);
      const taken = event.defaultPrevented || presses || inControl;
      if (value === undefined || taken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // Space commits, and holding it down must not commit the next choice too.
      if (event.key !== " " || !event.repeat) then(value);
    }
    addEventListener("keydown", listen, order === "first");
    return () => removeEventListener("keydown", listen, order === "first");
  });
}
