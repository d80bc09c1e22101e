import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, errorMessage } from "../../../../api/client";
import { parseAction } from "../../model/action";
import { isPin, shareCell } from "../../model/geometry";
import { readMoves } from "../../model/position";
import { explain } from "../../speech/refusals";
import { t } from "../locales";
import { type Scene, sceneOf } from "../setup";
import { type Step, solves } from "./lesson";

/** After an `illegal` try the step is still open. A `wrong` move stays on the board until a retry. */
export type Phase = "loading" | "open" | "illegal" | "wrong" | "solved" | "failed";

interface Standing {
  /** While a step loads, the one before it, so that the men slide to their new places. */
  scene: Scene | null;
  phase: Phase;
  remark: string | null;
  pending: string | null;
}

interface Attempt extends Standing {
  /** Empty unless a move may be tried. */
  actions: readonly string[];
  act(action: string): void;
  retry(): void;
}

/** Plays one step of a lesson. The server makes the moves, and says why one is illegal. */
export function useAttempt(step: Step, onSolved: () => void): Attempt {
  const [standing, setStanding] = useState<Standing>({
    scene: null,
    phase: "loading",
    remark: null,
    pending: null,
  });
  const change = (news: Partial<Standing>) => setStanding((before) => ({ ...before, ...news }));
  const latest = useRef<Promise<unknown> | null>(null);

  /** Only the answer to the latest question counts. */
  async function follow(asked: Promise<Partial<Standing>>): Promise<void> {
    latest.current = asked;
    const news = await asked;
    if (latest.current !== asked) return;
    change({ ...news, pending: null });
    if (news.phase === "solved") onSolved();
  }

  function retry(): void {
    change({ phase: "loading", remark: null, pending: null });
    void follow(sceneOf(step).then((scene) => ({ scene, phase: "open" }), failed));
  }
  useLayoutEffect(retry, [step]);

  const { scene, phase, pending } = standing;
  const isOpen = (phase === "open" || phase === "illegal") && pending === null;
  function act(action: string): void {
    if (!isOpen || !scene) return;
    change({ pending: action, phase: "open", remark: null });
    void follow(
      sceneOf(step, action).then(
        (after) => judged(step, after),
        (error) => refused(step, scene, error),
      ),
    );
  }
  return { ...standing, actions: isOpen && scene ? scene.actions : [], act, retry };
}

function judged(step: Step, scene: Scene): Partial<Standing> {
  // The view has the long form of whatever was typed.
  const action = readMoves(scene.view).at(-1)?.action ?? "";
  if (solves(step, action)) return { scene, phase: "solved", remark: step.praise };
  const { from, to } = parseAction(action, "white");
  const isNear = step.solutions
    .map((solution) => parseAction(solution, "white"))
    .some((goal) => goal.from === from && !isPin(to) && shareCell(goal.to, to));
  const { hint } = step;
  const remark = isNear
    ? t("The right cell, but another level. {hint}", { hint })
    : t("A legal move, but not the task. {hint}", { hint });
  return { scene, phase: "wrong", remark };
}

function refused({ hint }: Step, { view }: Scene, error: unknown): Partial<Standing> {
  if (!(error instanceof ApiError) || error.code !== "illegal_action") return failed(error);
  const reason = explain(error.refusal, view) ?? error.message;
  return { phase: "illegal", remark: t("{reason} {hint}", { reason, hint }) };
}

function failed(error: unknown): Partial<Standing> {
  return { phase: "failed", remark: errorMessage(error) };
}
