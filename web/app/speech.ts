import type { OptionValue } from "../api/types";
import type { View } from "../api/view";

/** The player or spectator for whom a text is written. */
export interface Listener {
  /** Null for a spectator. */
  seat: number | null;
  /** The players' names by seat, ready to stand in a sentence. */
  names: readonly string[];
  /** The legal actions, while the viewer has a prompt. */
  actions?: readonly string[];
  /** The table's options, which are not part of a view. */
  options: Readonly<Record<string, OptionValue>>;
}

/**
 * A section of a table's description. A search reads out single lines, so each must stand alone.
 */
export interface Passage {
  heading: string;
  lines: readonly string[];
}

/** A game in words, for playing it with a keyboard and a screen reader. */
export interface Speech {
  /** One or two sentences on how to type a move, with examples. */
  howToType: string;
  /** Turns typed text into an action. It need not be in `actions`, since the server checks it. */
  parse(typed: string, view: View, actions: readonly string[]): string;
  /**
   * Describes the whole view. The table adds the clocks, the latest moves and the legal actions.
   */
  describe(view: View, listener: Listener): Passage[];
  /** A fuller description that needs the server. `describe` stands in until it has come. */
  fetchDescription?(view: View, listener: Listener): Promise<Passage[]>;
  /** Sentences on what has happened between two views, which may be several actions apart. */
  announce(before: View, after: View, listener: Listener): string[];
}
