import type { ComponentChild, ComponentType } from "preact";
import type { Refusal } from "../api/refusal";
import type { SeatResult, StandingOrder } from "../api/types";
import type { View } from "../api/view";
import type { Mark } from "../features/reviews/MarkBadge";
import type { Speech } from "./speech";

export interface BoardProps {
  /** The live view, or an earlier one while the viewer steps through the game. */
  view: View;
  /** Whether `view` is an earlier one. */
  isPast: boolean;
  /** Null unless the game is over and `view` is its last. */
  results: readonly SeatResult[] | null;
  standingOrders: readonly StandingOrder[];
  options: Readonly<Record<string, boolean | number | string>>;
  /** Whether the clock is counted in days, so that the board should avoid needless waiting. */
  isCorrespondence?: boolean;
  /** The viewer's seat; null for a spectator. */
  seat: number | null;
  /** The seat to draw nearest the viewer. */
  nearSeat: number;
  /** The legal actions. Empty whenever the viewer cannot act on this view. */
  actions: readonly string[];
  /** An action that the server has not confirmed yet. Show it at once, marked as pending. */
  pending: string | null;
  /** The viewer may have left. The board must not send any action by itself, even a forced one. */
  unattended?: boolean;
  /** Only in a review: actions of `seat` to show on the table, the last on top. */
  marks?: readonly Mark[];
  /** Sends an action. If it is not in `actions`, the server's refusal tells the player why. */
  act(action: string): void;
  /** Sends a command, such as `ready`. The table shows the error if it fails. */
  command(command: string): void;
  /**
   * Call this for a click while `actions` is empty. The table then says why the viewer cannot act.
   */
  explainCannotAct(): void;
  /** Shows a short-lived message on why a click did nothing. Null removes it. */
  showMessage(sentence: string | null): void;
}

/** A view, and the legal actions of whoever is to act in it. */
export interface Scene {
  view: View;
  actions: readonly string[];
}

/** One action in the game's log. */
export interface LogEntry {
  /** Successive entries with the same round share a row. */
  round: number;
  /** Null for an entry that is no player's action, such as a deal. */
  seat: number | null;
  text: string;
  /** Shown instead of the text, where the picture tells the rest. */
  brief?: string;
  /** Shown small, before the text. */
  picture?: ComponentChild;
  /** Whether it scored points, so that autoplay stays on it for longer. */
  scores?: boolean;
}

/** The reviewer's measurements of an action, by name. */
export type Notes = Readonly<Record<string, number>>;

export interface NoteColumn {
  note: string;
  title: string;
  meaning: string;
  write(value: number): string;
}

/** A game's texts for its review. Each view is the one in which the seat made the decision. */
export interface Commentary {
  /** Where in the game the decision lies: "Move 12". Without it, decisions are numbered. */
  moment?(view: View, seat: number): string;
  /** A short name for the part of the game, for the graph. */
  chapter?(view: View): string;
  describe(action: string, view: View): string;
  /** Shown small, before the description. */
  picture?(action: string, view: View): ComponentChild;
  columns?: readonly NoteColumn[];
  /** A translation of the server's sentence on how strong the reviewer is. */
  reviewer?: string;
  /** How many decimals a loss is shown with. */
  decimals?: number;
  /** For an outdated review, which has no reasons: what a mistake does, as "allows mate in 2". */
  fault?(played: Notes, best: Notes): string | null;
  /**
   * For a zero-sum game: the size of a `clear` lead, and the smallest lead that means a forced win.
   * Without it, the graph has a line for each seat's score.
   */
  balance?: { clear: number; decisive: number };
  /** Whether those lines show the lead over the average, because all scores rise together. */
  leads?: boolean;
}

export interface PositionEditorProps {
  /** The position to begin with. */
  view: View;
  /** What the new game is to have, which may differ from the view's. */
  options: BoardProps["options"];
  seats: number;
  onChange(position: string): void;
}

/** What a game adds to the analysis board. */
export interface AnalysisParts {
  /** A short name for an action in a line, where the server's label will not do. */
  label?(label: string): string;
  /** The name of a seat without a player, where its role changes during the game. */
  seatName?(seat: number): string;
  /** Whether the board can mark the best action and still be played on. */
  marksBest?: boolean;
  /** Further notes of the engine, beside the review's. */
  columns?: readonly NoteColumn[];
  /** A piece that may be drawn, or whose draw would help. */
  Piece?: ComponentType<{ name: string }>;
  PositionEditor?: ComponentType<PositionEditorProps>;
}

/** A kind of file in which a game can be downloaded. */
export interface RecordFormat {
  title: string;
  use: string;
  extension: string;
}

/** The interface that a game's page implements. */
export interface GameModule {
  /**
   * Two players `across` a board, which can be turned, or any number `around` it. Around it,
   * `Holdings` shows the score, and lays itself out in the grid areas `holdings` and `score`.
   * With `within`, the board shows the players itself once the game has begun, and gets the room
   * of their panels; the log must then say who acted.
   */
  seating: "across" | "around" | "within";
  /** Fetches what the game needs. Nothing else of the module is used until it has finished. */
  prepare?(): Promise<void>;
  /** Fills the box that it is given, at any size and shape. */
  Board: ComponentType<BoardProps>;
  /** A small picture that stands for a seat. */
  SeatMark: ComponentType<{ seat: number }>;
  /** What is shown beside a player's name, such as captured pieces, a score or a supply. */
  Holdings?: ComponentType<{ view: View; seat: number }>;
  /** The page at /tiles/GAME. */
  TilesPage?: ComponentType;
  commentary: Commentary;
  analysis?: AnalysisParts;
  speech: Speech;
  /** The game's download formats, keyed by the names in `GET /rules`. */
  formats?: Readonly<Record<string, RecordFormat>>;
  /** Every redraw asks for it. The list of moves redraws only the entries that are new objects. */
  log(view: View): LogEntry[];
  /** The length of `log`. A replay asks for that of every view, so a long game should have it. */
  logLength?(view: View): number;
  /** The seats that are publicly known to be on turn. */
  toAct(view: View): number[];
  /**
   * What the seat on turn should know, such as "Check". If nobody is on turn, what is happening.
   */
  notice(view: View): string | null;
  /** For conditional moves: what the game would look like after these further actions. */
  explore?(view: View, options: BoardProps["options"], actions: readonly string[]): Promise<Scene>;
  /** Whether the board asks for confirmation of this action itself, so that the table need not. */
  confirmsItself?(action: string): boolean;
  /** For a game with hidden hands: one seat's view, with the hands from `all` views added. */
  revealHands?(view: View, all: readonly View[]): View;
  /** In an imported log of what one seat saw, that seat. The other hands are unknown. */
  onlyKnownSeat?(view: View): number | null;
  /** What one of a seat's `possibleOrders` is called. */
  orderTitle?(name: string): string;
  /** A better explanation of an illegal action than the server's, or null to show the server's. */
  explain?(refusal: Refusal, view: View, actions: readonly string[]): string | null;
  /** How the rules ended the game, as it reads after "Ann wins" or "Drawn": "by checkmate". */
  describeEnding(ending: string, view: View): string;
}
