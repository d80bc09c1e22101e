import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * When a control of the table goes away under the focus, as buttons do with an answer or at the end
 * of the game, this moves the focus to the typed field if that is shown, and else to the status. A
 * board looks after its own.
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

/** On a touch screen, a field that takes the focus brings up a keyboard over what there is to read. */
export function hasKeyboard(): boolean {
  return matchMedia("(pointer: fine)").matches;
}
