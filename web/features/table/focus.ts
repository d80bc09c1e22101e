import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * When a focused control of the table is removed, as buttons are after a click or at the end of the
 * game, this moves the focus to the field for typed moves if that is shown, and else to the status.
 * A board manages its own focus.
 */
export function useFocusRecovery(table: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = table.current;
    if (!root) return;
    let last: HTMLElement | null = null;

    function note({ target }: Event): void {
      last = target instanceof HTMLElement && !target.closest(".table-board") ? target : null;
    }
    const observer = new MutationObserver(() => {
      if (!last || last.isConnected || document.activeElement !== document.body) return;
      const field = hasKeyboard() ? root.querySelector<HTMLElement>(".text-play input") : null;
      (field ?? root.querySelector<HTMLElement>(".table-status"))?.focus({ preventScroll: true });
    });
    root.addEventListener("focusin", note);
    observer.observe(root, { childList: true, subtree: true });
    return () => {
      root.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, [table]);
}

/** On a touch screen, focusing a field would bring up a keyboard that covers the content. */
export function hasKeyboard(): boolean {
  return matchMedia("(pointer: fine)").matches;
}
