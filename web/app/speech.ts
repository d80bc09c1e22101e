import type { OptionValue } from "../api/types";
import type { View } from "../api/view";

/** Whom a game's words are for. */
export interface Listener {
  /** Null for a spectator. */
  seat: number | null;
  /** The players' names by seat, ready to stand in a sentence. */
  names: readonly string[];
  /** The table's, of which a view says nothing. */
  options: Readonly<Record<string, OptionValue>>;
}

/** A part of a table's description. A search reads out single lines, so each stands by itself. */
export interface Passage {
  heading: string;
  lines: readonly string[];
}

/** A game in words, for playing it with a keyboard and a screen reader. */
export interface Speech {
  /** A sentence or two, with examples. */
  howToType: string;
  /** The action that a typed text stands for. What is not among `actions` is the server's to judge. */
  parse(typed: string, view: View, actions: readonly string[]): string;
  /** All that the table shows. The shell adds the clocks, the latest moves and the legal actions. */
  describe(view: View, listener: Listener): Passage[];
  /** Sentences on what has happened between two views, which may be several actions apart. */
  announce(before: View, after: View, listener: Listener): string[];
}
