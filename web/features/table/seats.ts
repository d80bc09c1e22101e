import type { Player, Seat, TableState } from "../../api/types";
import type { View } from "../../api/view";
import { bidiIsolate, formatList, seatedName } from "../../i18n/format";
import { seatInfoOf } from "./tableInfo";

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

/** Whether the viewer plays more than one seat, on this device. */
export function sharesDevice({ host, seats }: TableState): boolean {
  return host && seats.some(({ here }) => here);
}

/** Whether the viewer plays this seat, as their own or for a local player. */
export function isOnDevice(state: TableState, seat: number): boolean {
  return seat === state.ownSeat || (state.host && state.seats[seat]?.here === true);
}

/** The seat whose prompt and commands the server has sent. */
export function actingSeat(state: TableState, view: View): number | null {
  const { prompt, ownSeat = null, seats } = state;
  if (prompt || ownSeat === null) return prompt?.seat ?? null;
  const isPlaying = (seat: number) =>
    isOnDevice(state, seat) && seatInfoOf(view, seat).absent !== "resigned";
  return [ownSeat, ...seats.keys()].find(isPlaying) ?? ownSeat;
}

export function plainNameOf({ seats }: Seated, seat: number): string {
  return seatedName(
    seats.map(({ name }) => name),
    seat,
  );
}

/** A player's name, ready to stand in a sentence. */
export function nameOf(table: Seated, seat: number): string {
  return bidiIsolate(plainNameOf(table, seat));
}

export function namesOf(table: Seated, seats: readonly number[]): string {
  return formatList(seats.map((seat) => nameOf(table, seat)));
}
