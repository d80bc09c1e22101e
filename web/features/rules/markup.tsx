// Tags for the messages of a rules page.
import type { ComponentChildren } from "preact";

/** Sets off a term where it is introduced. */
export const bold = (text: ComponentChildren) => <b>{text}</b>;

/** A key, or a text to type. */
export const kbd = (text: ComponentChildren) => <kbd>{text}</kbd>;
