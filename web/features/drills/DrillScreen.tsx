import "./drills.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, errorMessage } from "../../api/client";
import type { Rules, Schemas } from "../../api/types";
import type { GameModule } from "../../app/game";
import { Link } from "../../app/router";
import { useFlashMessage } from "../../ui/useFlashMessage";
import { StudyTable, useBoardView } from "../analysis/StudyTable";
import { TypedMove } from "../analysis/TypedMove";
import { explainRefusal } from "../table/explain";
import { Explanation, marksFor } from "./Explanation";
import { t } from "./locales";

export type DrillKind = "mistakes" | "puzzles" | "daily";

export function titleOf(kind: DrillKind): string {
  if (kind === "mistakes") return t("My mistakes");
  return kind === "daily" ? t("Puzzle of the day") : t("Puzzles");
}

interface DrillScreenProps {
  kind: DrillKind;
  rules: Rules;
  game: GameModule;
  /** The drill's first step. */
  first: Schemas["Drill"];
  goOn(): void;
  children(rating: number | undefined): ComponentChildren;
}

/** One drill on the game's own table. A wrong answer shows nothing until the viewer asks for it. */
export function DrillScreen({ kind, rules, game, first, goOn, children }: DrillScreenProps) {
  const [drill, setDrill] = useState(first);
  const [verdict, setVerdict] = useState<Schemas["DrillVerdict"] | null>(null);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const [rating, setRating] = useState<number>();
  const [pending, setPending] = useState<string | null>(null);
  const [message, showMessage] = useFlashMessage();
  const view = useBoardView(drill, rules, game);
  // The aids of a table, such as a hand's waits, would solve a puzzle.
  const board =
    kind === "mistakes" ? drill : { ...drill, options: { ...drill.options, aids: false } };

  async function answer(action: string | null): Promise<void> {
    if (pending !== null || showsAnswer) return;
    setPending(action);
    showMessage(null);
    try {
      const given = await api("POST", "/drills/{id}", {
        path: { id: drill.id },
        body: action === null ? { give_up: true } : { action },
      });
      setRating(given.rating);
      setVerdict(given.next ? null : given);
      setShowsAnswer(!given.next && (given.correct || action === null));
      if (given.next) setDrill(given.next);
    } catch (error) {
      showMessage(
        error instanceof ApiError
          ? explainRefusal(game, error.refusal, view, drill.actions)
          : errorMessage(error),
      );
    }
    setPending(null);
  }

  const next = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (showsAnswer)
      next.current?.querySelector<HTMLElement>(".button")?.focus({ preventScroll: true });
  }, [showsAnswer]);

  const toMove =
    game.seating === "across"
      ? `${t("{role} to move.", { role: rules.roles[drill.seat ?? 0] ?? "" })} `
      : "";
  const outcome = verdict && (verdict.correct ? "right" : showsAnswer ? "shown" : "wrong");
  const headlines = {
    right: t("Right!"),
    wrong: t("That is not it. Try again."),
    shown: t("This is the answer."),
  };
  return (
    <main class="review study-table drill" data-seats={game.seating}>
      <h1 class="table-title">
        {titleOf(kind)}
        <Link href="/study" class="hint">
          {t("Back to Study")}
        </Link>
      </h1>
      <StudyTable
        {...{ game, board, view, pending, message, showMessage }}
        nearSeat={first.seat ?? 0}
        isClosed={showsAnswer}
        marks={showsAnswer && verdict ? marksFor(verdict) : undefined}
        act={answer}
        explainCannotAct={() => showsAnswer && showMessage(t("This one is over."))}
      />
      <div class="review-side">
        <div class="study-card drill-bar" data-outcome={outcome ?? undefined}>
          <p role="status">{outcome ? headlines[outcome] : toMove + drill.task}</p>
          <div ref={next}>
            {!showsAnswer ? (
              <button
                key="answer"
                type="button"
                class="button"
                onClick={() => (verdict ? setShowsAnswer(true) : answer(null))}
              >
                {t("Show the answer")}
              </button>
            ) : kind === "daily" ? (
              <Link href={`/study/puzzles/${rules.name}`} class="button primary">
                {t("More puzzles")}
              </Link>
            ) : (
              <button key="next" type="button" class="button primary" onClick={goOn}>
                {t("Next")}
              </button>
            )}
          </div>
        </div>
        {showsAnswer && verdict && (
          <Explanation {...{ game, rules, view, verdict }} seat={drill.seat} />
        )}
        <section class="study-card" aria-label={titleOf(kind)}>
          {outcome === "wrong" && <p>{toMove + first.task}</p>}
          {children(rating)}
          <div class="button-row">
            <TypedMove {...{ game, board, view }} act={showsAnswer ? null : answer} />
          </div>
        </section>
      </div>
    </main>
  );
}
