import type { ComponentType } from "preact";
import type { OptionValue, Rules } from "../api/types";
import type { Translator } from "../i18n/translator";
import type { GameModule } from "./game";

/** The part of a game that loads with the front page. Everything else is imported on demand. */
export interface Cover {
  /** Its catalogue also has the game's texts from `GET /rules`: titles, roles and options. */
  translator: Translator;
  /** One sentence for somebody who does not know the game. */
  blurb(): string;
  /** A drawing twice as wide as it is high, whose sides may be cut off. */
  Picture: ComponentType;
  /** For a game of several rounds: the label of the choice to refill the reserve after each. */
  refillLabel?(): string;
  table(): Promise<{ game: GameModule }>;
  guide(): Promise<{ Guide: ComponentType<GuideProps> }>;
  tools?: readonly ToolEntry[];
  /** Where analysing a new position begins, if not on the analysis board. */
  analysisPath?: string;
  /** For a game that has a score pad. */
  pad?(): Promise<{ Pad: ComponentType<PadProps> }>;
  /** For a game with stakes that may be left on a real table: the label of their field. */
  sticksLabel?(): string;
}

/** A game's part of a score pad. */
export interface PadProps {
  /** As the server's `state` for this game. */
  state: unknown;
  names: readonly string[];
  options: Readonly<Record<string, OptionValue>>;
  isOver: boolean;
  /** Whether the time of the tournament's round has run out. */
  timeIsUp: boolean;
  /** Sends the next hand, and throws if the server refuses it. */
  enter(round: Record<string, unknown>): Promise<void>;
}

/** For the screens under /rules/GAME. */
export interface GuideProps {
  rules: Rules;
  /** The rest of the URL's path, without a leading slash. It is empty for the rules themselves. */
  rest: string;
}

/** A screen under /tools/NAME. */
export interface ToolEntry {
  name: string;
  title(): string;
  load(): Promise<{ Tool: ComponentType<{ rules: Rules }> }>;
}
