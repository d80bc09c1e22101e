import { api, type Rules, type State } from "../api";
import type { GameModule } from "../game";
import { isolated, listed, playerName } from "../words";
import type { Affairs } from "./affairs";
import type { Live } from "./connection";

/** A table as it stands now, which most parts of its page need. */
export interface Sitting {
  live: Live;
  state: State;
  rules: Rules;
  game: GameModule;
  affairs: Affairs;
  /** Sends a command, and says so if it fails. */
  command(name: string): void;
  say(sentence: string | null): void;
}

/** Names the seat, because another tab may have logged this browser in as somebody else. */
export function sendCommand({ id, seat }: State, command: string): Promise<unknown> {
  return api("POST", `/games/${id}/commands`, { command, seat: seat ?? undefined });
}

export function nameOf(state: State, seat: number): string {
  return isolated(playerName(state.seats[seat]?.name ?? ""));
}

export function namesOf(state: State, seats: readonly number[]): string {
  return listed(seats.map((seat) => nameOf(state, seat)));
}
