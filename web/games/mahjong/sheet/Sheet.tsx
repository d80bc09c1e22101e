import "./sheet.css";
import type { ComponentChildren } from "preact";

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
  return (
    <div class="mj-veil" data-late={late || undefined}>
      <section class="mj-sheet" role="dialog" aria-label={label}>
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
