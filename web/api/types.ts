import type { GameEvent } from "./view";

// The shapes of docs/api.md.

export interface Player {
  id: number;
  name: string;
  account: boolean;
}

export type OptionValue = boolean | number | string;

export interface Option {
  name: string;
  title: string;
  description: string;
  default: OptionValue;
  /** Empty unless only these values are allowed. */
  choices: OptionValue[];
  /** What the page calls the choices that are words. */
  labels: Record<string, string>;
  /** For programs and tests; the page does not offer it. */
  advanced: boolean;
}

/** Defaults that hold at a table with this many seats and this preset. Null matches any. */
interface Implied {
  seats: number | null;
  preset: string | null;
  options: Record<string, OptionValue>;
}

/** Switched by the commands `NAME_on` and `NAME_off`; the server then answers for the seat. */
export interface StandingOrder {
  name: string;
  title: string;
  description: string;
}

/** With its words in the reader's language; see `localised`. */
export interface Rules {
  name: string;
  title: string;
  min_seats: number;
  max_seats: number;
  usual_seats: number;
  roles: string[];
  /** The roles as the tags of a record spell them. */
  roleTags: string[];
  draws_by_agreement: boolean;
  takebacks: boolean;
  /** From the weakest up. */
  bots: string[];
  /** Those in which a record can be written, our own first. */
  formats: string[];
  options: Option[];
  implied: Implied[];
  standing_orders: StandingOrder[];
}

export interface Seat {
  seat: number;
  /** Null while the seat is open. */
  name: string | null;
  player: Player | null;
  bot: string | null;
  /** For whom an open seat is kept. */
  invited: Player | null;
}

/** In seconds, but for `days`, which stands alone. */
export interface Clock {
  bank?: number;
  increment?: number;
  per_move?: number;
  days?: number;
}

/** All but the commitment comes once the game is over. */
interface Deal {
  commitment: string;
  secret?: string;
  contributions?: string[];
}

interface Prompt {
  id: number;
  actions: string[];
}

export interface SeatResult {
  seat: number;
  place: number;
  result: "win" | "draw" | "lose";
  score: number;
  points: number;
}

export interface TableSummary {
  id: string;
  game: string;
  status: "waiting" | "playing" | "finished" | "aborted";
  seats: Seat[];
  seat: number | null;
  options: Record<string, OptionValue>;
  clock: Clock | null;
  rated: boolean;
  /** The table's host. Null for a game that came from a file. */
  made_by: Player | null;
  ending?: string;
  results?: SeatResult[];
}

export interface TableState extends TableSummary {
  known_deal: boolean;
  /** Only in a game that came from a file. */
  imported?: { format: string; tags: Record<string, string> };
  /** Absent in a game without secrets, or with a known deal. */
  deal?: Deal;
  shuffle_seats: boolean;
  /** Present until the game starts. */
  expires_at?: number;
  invite: string;
  host: boolean;
  events: GameEvent[];
  prompt: Prompt | null;
}

export interface TableListing extends TableSummary {
  my_turn: boolean;
  deadline: number | null;
  /** Whether a seat is kept for me. */
  invited: boolean;
  /** Whether I gave my seat up to a bot. */
  resigned: boolean;
  created_at: number;
  end_time: number | null;
}
