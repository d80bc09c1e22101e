import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/locales";
import { CROSS, Icon, IconButton } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, which holds the focus until it is closed. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="dialog card" aria-label={title} onClose={onClose} data-own-keys>
      <header>
        <h2>{title}</h2>
        <IconButton path={CROSS} label={t("Close")} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface DialogButtonProps {
  label: string;
  /** The path of an icon, which is then shown in place of the label. */
  icon?: string;
  class?: string;
  /** The dialog's title, if it is not the label. */
  title?: string;
  onOpen?(): void;
  /** A function is given the way to close the dialog. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button that shows its children in a dialog. */
export function DialogButton({
  label,
  icon,
  title = label,
  onOpen,
  children,
  ...props
}: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  // Closing it as the browser does gives the focus back to the button.
  const close = () => (button.current?.nextElementSibling as HTMLDialogElement | null)?.close?.();
  function show(): void {
    onOpen?.();
    setOpen(true);
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        class={props.class ?? (icon ? "icon-button" : "button")}
        title={icon && label}
        aria-label={icon && label}
        onClick={show}
      >
        {icon ? <Icon path={icon} /> : label}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}
