import "./lesson.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../../../api/types";
import { Link } from "../../../../app/router";
import { BotGame } from "../../../../features/home/BotGame";
import { Icon } from "../../../../ui/Icon";
import { useFlashMessage } from "../../../../ui/useFlashMessage";
import { Board } from "../../board/Board";
import { t } from "../locales";
import { type Phase, useAttempt } from "./attempt";
import { LessonList, TICK } from "./LessonList";
import type { Lesson, Step } from "./lesson";
import { LESSONS, pathOf } from "./lessons";
import { useProgress } from "./progress";
import { TextPlay } from "./TextPlay";

const BACK = "m14.5 6-6 6 6 6";
const WARNING = "M12 6v8M12 18v.1";

export function LessonPage({ rules, lesson }: { rules: Rules; lesson: Lesson }) {
  const progress = useProgress();
  const solved = progress.of(lesson);
  const [at, goTo] = useState(Math.max(solved.indexOf(false), 0));
  const step = lesson.steps[at] as Step;
  const { scene, goals, phase, remark, pending, actions, act, retry } = useAttempt(step, () =>
    progress.note(lesson, at),
  );
  const [flashMessage, showMessage] = useFlashMessage();
  const [shown, show] = useState<Step | null>(null);
  const page = useScrollIntoView();
  const buttons = useFocusAfterMove(phase);
  useLayoutEffect(() => showMessage(null), [step, phase, pending]);

  const isSolved = phase === "solved";
  const mustRetry = phase === "wrong" || phase === "failed";
  const [solution = ""] = step.solutions;
  const explainCannotAct = () => {
    if (mustRetry) retry();
    else if (isSolved) showMessage(t("This step is solved. Go on when you are ready."));
  };
  const word = flashMessage ?? remark;

  return (
    <div ref={page} class="trid-lesson" data-phase={phase}>
      <header>
        <Link href="/rules/trid" class="icon-button">
          <Icon path={BACK} />
          <span class="unseen">{t("Back to the rules")}</span>
        </Link>
        <h1 tabIndex={-1}>{lesson.title}</h1>
      </header>
      <section class="card trid-coach" aria-label={t("Task")}>
        <div class="trid-speech">
          <p class="trid-task" aria-live="polite">
            {step.task}
          </p>
          <div role="status">
            {word && (
              <p class="trid-remark">
                <Icon path={isSolved ? TICK : WARNING} />
                {isSolved && !flashMessage && <span class="unseen">{t("Solved.")} </span>}
                {word}
              </p>
            )}
          </div>
        </div>
        <div ref={buttons} class="trid-ways">
          {isSolved && <NextButton {...{ rules, lesson, at, goTo }} />}
          {mustRetry && (
            <button type="button" class="button primary" onClick={retry}>
              {t("Try again")}
            </button>
          )}
          {!isSolved && !mustRetry && (
            <button
              type="button"
              class="button"
              onClick={() => {
                show(step);
                showMessage(
                  t("Play {move}.", {
                    move: actions.find((one) => one.startsWith(`${solution}=Q`)) ?? solution,
                  }),
                );
              }}
            >
              {t("Show me")}
            </button>
          )}
        </div>
        <Steps {...{ solved, at, goTo }} />
      </section>
      <div class="trid-stage" aria-busy={phase === "loading"}>
        {scene && (
          <Board
            {...{ actions, pending, act, showMessage, explainCannotAct }}
            view={scene.view}
            seat={0}
            nearSeat={0}
            options={{}}
            standingOrders={[]}
            results={null}
            // Nobody answers here, so no move may be queued.
            isPast
            command={explainCannotAct}
            goals={isSolved ? [] : goals.map(({ to }) => to)}
            marks={shown === step && actions.length > 0 ? [{ action: solution, role: "best" }] : []}
          />
        )}
      </div>
      <div class="trid-aside">
        {scene && <TextPlay view={scene.view} {...{ actions, act, explainCannotAct }} />}
        <LessonList current={lesson} />
      </div>
    </div>
  );
}

interface StepProps {
  at: number;
  goTo(step: number): void;
}

function Steps({ solved, at, goTo }: StepProps & { solved: readonly boolean[] }) {
  return (
    <ol class="trid-steps" aria-label={t("Steps")}>
      {solved.map((isSolved, index) => {
        const number = index + 1;
        return (
          <li key={index}>
            <button
              type="button"
              aria-label={
                isSolved ? t("Step {number}, solved", { number }) : t("Step {number}", { number })
              }
              aria-current={index === at ? "step" : undefined}
              data-done={isSolved || undefined}
              onClick={() => goTo(index)}
            >
              {isSolved ? <Icon path={TICK} /> : number}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** Leads to the next step, the next lesson, and at last a game. */
function NextButton({ rules, lesson, at, goTo }: StepProps & { rules: Rules; lesson: Lesson }) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (at + 1 < lesson.steps.length) {
    return (
      <button type="button" class="button primary" onClick={() => goTo(at + 1)}>
        {t("Next")}
      </button>
    );
  }
  if (!next) return <BotGame rules={rules} />;
  return (
    <Link href={pathOf(next.name)} class="button primary">
      {t("Next lesson")}
    </Link>
  );
}

/** On a phone the masthead is scrolled away, so that the task and the whole board are in sight. */
function useScrollIntoView() {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    page.current?.scrollIntoView();
    page.current?.querySelector("h1")?.focus({ preventScroll: true });
  }, []);
  return page;
}

/**
 * After a move the focus goes to the Next or Try again button, inside the element with the ref. It
 * returns to the square or the field from which the move was made.
 */
function useFocusAfterMove(phase: Phase) {
  const buttons = useRef<HTMLDivElement>(null);
  const origin = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (phase === "solved" || phase === "wrong") {
      origin.current = document.activeElement;
      buttons.current?.querySelector<HTMLElement>(".button")?.focus();
    } else if (phase === "loading" && origin.current) {
      if (origin.current instanceof HTMLElement) origin.current.focus({ preventScroll: true });
      origin.current = null;
    }
  }, [phase]);
  return buttons;
}
