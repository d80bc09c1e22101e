import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";

interface SheetProps {
  label: string;
  /** Delays the sheet for a moment, so that the winning call is seen on the table first. */
  late?: boolean;
  top?: ComponentChildren;
  buttons?: ComponentChildren;
  close(): void;
  children: ComponentChildren;
}

/** A card over the table. It is not modal: the game goes on behind it. */
export function Sheet({ label, late, top, buttons, close, children }: SheetProps) {
  const body = useRef<HTMLDivElement>(null);

  // A focus left in the hand would discard tiles unseen. It goes back there afterwards.
  useLayoutEffect(() => {
    const board = body.current?.closest(".mj-board");
    if (!board?.contains(document.activeElement)) return;
    body.current?.focus();
    return () => board.querySelector<HTMLElement>(".mj-hand [tabindex='0']")?.focus();
  }, []);

  // The button that had the focus may go, as Ready does.
  const hadFocus = document.activeElement?.closest(".mj-sheet");
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) body.current?.focus();
  });

  return (
    <div class="mj-veil" data-late={late || undefined}>
      <section class="mj-sheet" role="dialog" aria-label={label} onKeyDown={keepScrolling}>
        {top}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <div ref={body} class="mj-sheet-body" tabIndex={0}>
          {children}
        </div>
        <footer>
          <button type="button" class="button" onClick={close}>
            {t("See the table")}
          </button>
          {buttons}
        </footer>
      </section>
    </div>
  );
}

/** Keeps these keys for scrolling the sheet. Elsewhere they jump through the game. */
function keepScrolling(event: KeyboardEvent): void {
  if (["ArrowUp", "ArrowDown", "Home", "End"].includes(event.key)) event.stopPropagation();
}
