import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SheetProps {
  label: string;
  /** Comes after a moment, so that the winning call is seen on the table first. */
  late?: boolean;
  top?: ComponentChildren;
  buttons?: ComponentChildren;
  close(): void;
  children: ComponentChildren;
}

/** A card over the table. It is not modal: the game goes on behind it. */
export function Sheet({ label, late, top, buttons, close, children }: SheetProps) {
  const card = useRef<HTMLElement>(null);

  // A focus left in the hand would discard tiles unseen. It goes back there afterwards.
  useLayoutEffect(() => {
    const board = card.current?.closest(".mj-board");
    if (!board?.contains(document.activeElement)) return;
    card.current?.focus();
    return () => board.querySelector<HTMLElement>(".mj-hand [tabindex='0']")?.focus();
  }, []);

  return (
    <div class="mj-veil" data-late={late || undefined}>
      <section ref={card} tabIndex={-1} class="mj-sheet" role="dialog" aria-label={label}>
        {top}
        <div class="mj-sheet-body">{children}</div>
        <footer>
          <button type="button" class="button" onClick={close}>
            See the table
          </button>
          {buttons}
        </footer>
      </section>
    </div>
  );
}
