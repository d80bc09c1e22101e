// For the slots of a rules page's phrases.

/** Sets off a term where it is introduced. */
export const bold = (words: string) => <b>{words}</b>;

/** A key, or a text to type. */
export const kbd = (words: string) => <kbd>{words}</kbd>;
