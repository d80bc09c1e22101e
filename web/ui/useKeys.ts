import { useLayoutEffect } from "preact/hooks";
import { getPreference } from "./preferences";

/** Shortcuts are ignored while the focus is in one of these. */
const OWN_KEYS = "input, select, textarea, [data-own-keys]";
/** Only keys that step or zoom repeat while held. Any other might make a second move. */
const REPEATING = /^(Arrow\w+|[-+=])$/;

/**
 * Calls `then` with the value of a pressed key, unless a control or the board has handled it. With
 * `first` it runs before them, and with `last` after every other user of this hook.
 */
export function useKeys<Value>(
  keys: Record<string, Value>,
  then: (value: Value) => void,
  order?: "first" | "last",
): void {
  useLayoutEffect(() => {
    function listen(event: Event): void {
      if (!(event instanceof KeyboardEvent)) return;
      const value = keys[event.key];
      if (value === undefined || !isShortcut(event)) return;
      event.preventDefault();
      if (!event.repeat || REPEATING.test(event.key)) then(value);
    }
    const target = order ? window : document;
    target.addEventListener("keydown", listen, order === "first");
    return () => target.removeEventListener("keydown", listen, order === "first");
  });
}

function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const within = (selector: string) =>
    event.target instanceof Element && event.target.closest(selector);
  if (within(OWN_KEYS)) return false;
  if (event.key === " ") return !within("button, summary");
  // Dictation types letters wherever the focus is, so these can be switched off.
  return event.key.length > 1 || getPreference("letter keys") !== "off";
}
