import { useLayoutEffect } from "preact/hooks";

/**
 * For a question: one of its buttons has the focus until the question goes. Somebody who
 * is writing in the chat keeps it, or their next space would answer.
 */
export function useTemporaryFocus(button: () => HTMLElement | null | undefined): void {
  useLayoutEffect(() => {
    const before = document.activeElement;
    if (before?.matches(".chat input")) return;
    button()?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);
}

/** For a board's `onMouseDownCapture`. A clicked button would take the focus, and Space with it. */
export function preventButtonFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}
