import type { GameEvent } from "../../shell/view";

/** The answer of the tool `trid_position`. */
export interface Examined {
  position: string;
  status: string;
  moves: string[];
  events: GameEvent[];
}
