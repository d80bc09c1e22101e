import type { Player, Seat } from "../../api/types";
import { bidiIsolate, formatList, playerName } from "../../i18n/format";

interface Seated {
  seats: readonly Seat[];
}

/** The seats that anybody may take. */
export function openSeats({ seats }: Seated): Seat[] {
  return seats.filter(({ name, invited }) => name === null && invited === null);
}

export function seatKeptFor({ seats }: Seated, player: Player | null): Seat | undefined {
  return seats.find(({ invited }) => invited !== null && invited.id === player?.id);
}

/** A player's name, ready to stand in a sentence. */
export function nameOf({ seats }: Seated, seat: number): string {
  return bidiIsolate(playerName(seats[seat]?.name ?? ""));
}

export function namesOf(table: Seated, seats: readonly number[]): string {
  return formatList(seats.map((seat) => nameOf(table, seat)));
}
