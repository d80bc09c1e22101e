import type { TableState } from "../../api/types";
import { playerName } from "../../i18n/format";

export function Name({ state, seat }: { state: TableState; seat: number }) {
  return <bdi>{playerName(state.seats[seat]?.name ?? "")}</bdi>;
}
