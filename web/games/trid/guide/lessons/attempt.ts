import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, errorMessage } from "../../../../api/client";
import type { Scene } from "../../../../app/game";
import type { Action } from "../../model/action";
import { isPin, shareCell } from "../../model/geometry";
import { readAction, readMoves, readPosition } from "../../model/view";
import { t } from "../locales";
import { sceneOf } from "../setup";
import { type Step, solves } from "./lesson";

/** After an `illegal` try the step is still open. A `wrong` move stays on the board until a retry. */
export type Phase = "loading" | "open" | "illegal" | "wrong" | "solved" | "failed";

interface AttemptState {
  /** While a step loads this is still the previous scene, so that the pieces slide to their new places. */
  scene: Scene | null;
  /** What the step's solutions do. It is empty until the step has loaded. */
  goals: readonly Action[];
  phase: Phase;
  remark: string | null;
  pending: string | null;
}

interface Attempt extends AttemptState {
  /** Empty unless a move may be tried. */
  actions: readonly string[];
  act(action: string): void;
  retry(): void;
}

/** Plays one step of a lesson. The server makes the moves, and says why one is illegal. */
export function useAttempt(step: Step, onSolved: () => void): Attempt {
  const [state, setState] = useState<AttemptState>({
    scene: null,
    goals: [],
    phase: "loading",
    remark: null,
    pending: null,
  });
  const change = (update: Partial<AttemptState>) =>
    setState((before) => ({ ...before, ...update }));
  const latest = useRef<Promise<unknown> | null>(null);

  /** Ignores the response to any request but the latest. */
  async function follow(asked: Promise<Partial<AttemptState>>): Promise<void> {
    latest.current = asked;
    const update = await asked;
    if (latest.current !== asked) return;
    change({ ...update, pending: null });
    if (update.phase === "solved") onSolved();
  }

  function retry(): void {
    change({ phase: "loading", goals: [], remark: null, pending: null });
    void follow(sceneOf(step).then((scene) => opened(step, scene), failed));
  }
  useLayoutEffect(retry, [step]);

  const { scene, goals, phase, pending } = state;
  const isOpen = (phase === "open" || phase === "illegal") && pending === null;
  function act(action: string): void {
    if (!isOpen || !scene) return;
    change({ pending: action, phase: "open", remark: null });
    void follow(
      sceneOf(step, action).then(
        (after) => judged(step, goals, after),
        (error) => refused(step, error),
      ),
    );
  }
  return { ...state, actions: isOpen && scene ? scene.actions : [], act, retry };
}

function opened(step: Step, scene: Scene): Partial<AttemptState> {
  const position = readPosition(scene.view);
  return { scene, phase: "open", goals: step.solutions.map((text) => readAction(position, text)) };
}

function judged(step: Step, goals: readonly Action[], scene: Scene): Partial<AttemptState> {
  // The view has the long form of whatever was typed.
  const { text = "", from, to = "" } = readMoves(scene.view).at(-1)?.action ?? {};
  if (solves(step, text)) return { scene, phase: "solved", remark: step.praise };
  const isNear = goals.some((goal) => goal.from === from && !isPin(to) && shareCell(goal.to, to));
  const { hint } = step;
  const remark = isNear
    ? t("The right cell, but another level. {hint}", { hint })
    : t("A legal move, but not the task. {hint}", { hint });
  return { scene, phase: "wrong", remark };
}

function refused({ hint }: Step, error: unknown): Partial<AttemptState> {
  if (!(error instanceof ApiError) || error.code !== "illegal_action") return failed(error);
  return { phase: "illegal", remark: t("{reason} {hint}", { reason: error.message, hint }) };
}

function failed(error: unknown): Partial<AttemptState> {
  return { phase: "failed", remark: errorMessage(error) };
}
