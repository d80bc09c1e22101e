import { api, type Rules, type State } from "../../api/client";
import type { Live } from "../../api/connection";
import type { GameModule } from "../../app/game";
import { isolated, listed, playerName } from "../../i18n/format";
import type { Affairs } from "./tableInfo";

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
