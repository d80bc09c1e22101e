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
  /** Whether the clock is counted in days, so that nobody should be kept waiting for an answer. */
  isCorrespondence?: boolean;
  /** The viewer's seat; null for a spectator. */
  seat: number | null;
  /** The seat to draw nearest the viewer. */
  nearSeat: number;
  /** The legal actions. Empty whenever the viewer cannot act on this view. */
  actions: readonly string[];
  /** An action that was sent and is not settled yet. Show it at once, marked as pending. */
  pending: string | null;
  /** The viewer may have gone away: send no action unasked, not even a forced one. */
  unattended?: boolean;
  /** Only in a review: actions of `seat` to show on the table, the last on top. */
  marks?: readonly Mark[];
  /** Sends an action. One that is not in `actions` may be sent too: the server says why not. */
  act(action: string): void;
  /** Sends a command, such as `ready`; the shell says so if it fails. */
  command(command: string): void;
  /** Reports a click while `actions` is empty; the shell says why the viewer cannot act. */
  explainCannotAct(): void;
  /** Shows a sentence on why a click did nothing. Null takes it away. */
  showMessage(sentence: string | null): void;
}

/** One action in the game's log. */
export interface LogEntry {
  /** Entries with the same round share a row. */
  round: number;
  /** Null for what nobody did, such as a deal. */
  seat: number | null;
  text: string;
  /** Shown instead of the text, where the picture tells the rest. */
  brief?: string;
  /** Shown small, before the text. */
  picture?: ComponentChild;
  /** Whether points were paid with it, so that a replay lingers. */
  scores?: boolean;
}

/** The figures that the reviewer notes about an action. */
export type Notes = Readonly<Record<string, number>>;

interface NoteColumn {
  note: string;
  title: string;
  meaning: string;
  write(value: number): string;
}

/** How a review speaks of a game. Each view is the one in which the seat decided. */
export interface Commentary {
  /** Where in the game the decision lies: "Move 12". Without it, decisions are numbered. */
  moment?(view: View, seat: number): string;
  /** A short name for the part of the game, for the graph. */
  chapter?(view: View): string;
  describe(action: string, view: View): string;
  /** Shown small, before the description. */
  picture?(action: string, view: View): ComponentChild;
  columns?: readonly NoteColumn[];
  /** The server's sentence on how strong the reviewer is, in the reader's language. */
  reviewer?: string;
  /** What a mistake does, where that says more than its cost: "allows mate in 2". */
  fault?(played: Notes, best: Notes): string | null;
  /**
   * For a game in which one side's gain is the other's loss: a lead that is `clear`, and the
   * least that stands for a forced win. Without it the graph has a line for each seat's score.
   */
  balance?: { clear: number; decisive: number };
  /** Whether those lines show the lead over the average, because all scores rise together. */
  leads?: boolean;
}

/** A kind of file in which a game can be downloaded. */
export interface RecordFormat {
  title: string;
  use: string;
  extension: string;
}

/** What the shell needs from a game's folder. */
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
  /** What stands beside a player's name: captured men, a score, a supply. */
  Holdings?: ComponentType<{ view: View; seat: number }>;
  /** The page at /tiles/GAME. */
  TilesPage?: ComponentType;
  commentary: Commentary;
  speech: Speech;
  /** By the server's names. */
  formats?: Readonly<Record<string, RecordFormat>>;
  log(view: View): LogEntry[];
  /** The seats that everybody can see are to act. */
  toAct(view: View): number[];
  /** What the seat to act should know, such as "Check". With nobody to act, what goes on. */
  notice(view: View): string | null;
  /** Whether the board has had the player confirm this action, so that the shell need not. */
  confirmsItself?(action: string): boolean;
  /** For a game with hidden hands: one seat's view, with the hands from every seat's laid open. */
  revealHands?(view: View, all: readonly View[]): View;
  /** What one of a seat's `possibleOrders` is called. */
  orderTitle?(name: string): string;
  /** Why an action is illegal, in the reader's language. Null leaves it to the shell. */
  explain?(refusal: Refusal, view: View): string | null;
  /** How the rules ended the game, as it reads after "Ann wins" or "Drawn": "by checkmate". */
  describeEnding(ending: string, view: View): string;
}
