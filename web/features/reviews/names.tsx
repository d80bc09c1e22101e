import type { TableState } from "../../api/types";
import { playerName } from "../../i18n/format";
import { ActionLabel } from "../analysis/ActionLabel";
import type { Analysis } from "./analysis";
import type { Scene } from "./useReview";

export function ActionName(props: { analysis: Analysis; scene: Scene; action: string }) {
  return <ActionLabel game={props.analysis.game} view={props.scene.view} action={props.action} />;
}

export function SeatPlayerName({ state, seat }: { state: TableState; seat: number }) {
  return <bdi>{playerName(state.seats[seat]?.name ?? "")}</bdi>;
}
