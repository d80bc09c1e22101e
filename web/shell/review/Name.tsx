import type { State } from "../api";
import { playerName } from "../words";

export function Name({ state, seat }: { state: State; seat: number }) {
  return <bdi>{playerName(state.seats[seat]?.name ?? "")}</bdi>;
}
