import { useLayoutEffect } from "preact/hooks";

/**
 * Focuses a button while the component is mounted, and then restores the focus. The chat's field
 * keeps the focus, or the next space that is typed there would press the button.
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

/**
 * For a board's `onMouseDownCapture`. A clicked button would take the focus, and then the Space
 * key.
 */
export function preventButtonFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}
