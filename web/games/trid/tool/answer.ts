import type { GameEvent } from "../../../api/view";

/** The answer of the tool `trid_position`. */
export interface PositionAnswer {
  position: string;
  status: string;
  moves: string[];
  events: GameEvent[];
}
