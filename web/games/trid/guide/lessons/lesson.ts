import type { Kind } from "../../model/piece";
import type { Setup } from "../setup";

/** One move for White to find. */
export interface Step extends Setup {
  task: string;
  /** In the long form, without what a pawn becomes. Where they end, the board shows a star. */
  solutions: readonly string[];
  /** Said after any other try. */
  hint: string;
  praise: string;
}

export interface Lesson {
  /** In the address. */
  name: string;
  title: string;
  summary: string;
  icon: Kind;
  steps: readonly Step[];
}

export function solves({ solutions }: Step, action: string): boolean {
  return solutions.includes(action.replace(/=.$/, ""));
}
