import { type Refusal, refusalText } from "./refusal";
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

export interface Standing {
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

export interface State extends Standing {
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

export interface Listing extends Standing {
  my_turn: boolean;
  deadline: number | null;
  /** Whether a seat is kept for me. */
  invited: boolean;
  /** Whether I gave my seat up to a bot. */
  resigned: boolean;
  created_at: number;
  end_time: number | null;
}

export class ApiError extends Error {
  readonly code: string;

  constructor(readonly refusal: Refusal) {
    super(refusalText(refusal));
    this.code = refusal.code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fired at the window when the server has not known who asks. */
export const UNAUTHORIZED_EVENT = "parlor:unauthorized";

/** For each refusal, by whatever way it came, so that the page stops showing an ended login. */
export function noticeLogout({ code }: Pick<Refusal, "code">): void {
  if (code === "unauthorized") dispatchEvent(new Event(UNAUTHORIZED_EVENT));
}

/** A body that is not a file is sent as JSON. */
export async function api<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    const sent =
      body instanceof Blob || !body
        ? { body }
        : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    response = await fetch(`/api/v1${path}`, { method, ...sent });
    answer = await response.json();
  } catch {
    throw new ApiError({ code: "offline", message: "" });
  }
  if (response.ok) return answer as Answer;
  noticeLogout(answer as Refusal);
  throw new ApiError(answer as Refusal);
}
