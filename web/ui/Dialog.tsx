import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/locales";
import { CROSS, Icon } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A card over the whole page, which holds the focus until it is closed. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="dialog card" aria-label={title} onClose={onClose} data-own-keys>
      <header>
        <h2>{title}</h2>
        <button
          type="button"
          class="icon-button"
          aria-label={t("Close")}
          onClick={() => dialog.current?.close()}
        >
          <Icon path={CROSS} />
        </button>
      </header>
      {children}
    </dialog>
  );
}
