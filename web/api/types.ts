// Names for the API's types that several features use. scripts/lib/api-types generates the schema.
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Player = Schemas["Player"];
export type Seat = Schemas["Seat"];
export type SeatResult = Schemas["Result"];
export type Clock = Schemas["Clock"];
export type TableState = Schemas["State"] & {
  /** Set on the stream. On a shared device `seat` follows the turn, and this one stays. */
  ownSeat?: number | null;
};
export type TableListing = Schemas["Listing"];
export type OptionValue = Schemas["GameOption"]["default"];
export type ChatMessage = Schemas["ChatMessage"];
/** The lobby's stream sends only some of these. */
export type StreamMessage = Schemas["ServerMessage"];

/** The commands `NAME_on` and `NAME_off` switch it. While it is on, the server answers for the seat. */
export type StandingOrder = Schemas["StandingOrder"];

export type GameOption = Schemas["GameOption"] & {
  /** The translation of each choice. */
  labels: Record<string, string>;
};

/** A game of `GET /rules`, after `translateRules` has put its texts in the reader's language. */
export interface Rules extends Omit<Schemas["Rules"], "options"> {
  options: GameOption[];
  /** The roles in English, as the tags of a record spell them. */
  roleTags: string[];
}
