import type { State } from "../../api/client";
import { playerName } from "../../i18n/format";

export function Name({ state, seat }: { state: State; seat: number }) {
  return <bdi>{playerName(state.seats[seat]?.name ?? "")}</bdi>;
}
