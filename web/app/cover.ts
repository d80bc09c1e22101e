import type { ComponentType } from "preact";
import type { Rules } from "../api/types";
import type { Translator } from "../i18n/translator";
import type { GameModule } from "./game";

/** What the first page holds of a game. All the rest is fetched when it is needed. */
export interface Cover {
  /** It also has what the server says of the game: titles, roles, options and statistics. */
  translator: Translator;
  /** One sentence for somebody who does not know the game. */
  blurb(): string;
  /** A drawing twice as wide as it is high, whose sides may be cut off. */
  Picture: ComponentType;
  table(): Promise<{ game: GameModule }>;
  guide(): Promise<{ Guide: ComponentType<GuideProps> }>;
  tools?: readonly ToolEntry[];
}

/** For the screens under /rules/GAME. */
export interface GuideProps {
  rules: Rules;
  /** What follows in the address, without a slash before it. Empty for the rules themselves. */
  rest: string;
}

/** A screen under /tools/NAME. */
export interface ToolEntry {
  name: string;
  title(): string;
  load(): Promise<{ Tool: ComponentType<{ rules: Rules }> }>;
}
