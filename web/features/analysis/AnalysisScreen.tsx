import "./analysis.css";
import { useState } from "preact/hooks";
import { ApiError, errorMessage } from "../../api/client";
import type { Rules } from "../../api/types";
import type { GameModule } from "../../app/game";
import { Loading } from "../../app/lazy";
import { Link, useTitle } from "../../app/router";
import { CardPage } from "../../ui/MessagePage";
import { usePreference } from "../../ui/preferences";
import { useFlashMessage } from "../../ui/useFlashMessage";
import { useKeys } from "../../ui/useKeys";
import { explainRefusal } from "../table/explain";
import { FlipButton, StepButton } from "../table/StepButton";
import type { Opened } from "./AnalysisPage";
import { Draws } from "./Draws";
import { Explorer } from "./Explorer";
import { Lines, Verdict } from "./Lines";
import { t } from "./locales";
import { MoveTree } from "./MoveTree";
import { NewPosition } from "./NewPosition";
import { StudyButtons } from "./StudyButtons";
import { StudyTable, useBoardView } from "./StudyTable";
import { TypedMove } from "./TypedMove";
import { childrenOf, endOfLine, parentOf, pathTo, START, withAction } from "./tree";
import {
  type Answer,
  type Boards,
  type Position,
  positionAfter,
  useBoards,
  useSearch,
} from "./useAnalysis";
import { type DraftEditor, useDraft } from "./useDraft";

interface ScreenProps {
  opened: Opened;
  rules: Rules;
  game: GameModule;
}

export function AnalysisScreen(props: ScreenProps) {
  const editor = useDraft(props.opened);
  const { content, at } = editor.draft;
  const position = positionAfter(
    content,
    pathTo(content.nodes, at).map((index) => content.nodes[index]?.action ?? ""),
  );
  const boards = useBoards(position);
  useTitle(content.title || t("Analysis"));

  if (boards.board)
    return <Board {...props} {...{ editor, position, boards }} board={boards.board} />;
  if (!boards.failure) return <Loading />;
  return (
    <CardPage title={t("Nothing to analyse")}>
      <p role="alert">{boards.failure}</p>
      <Link href="/study">{t("Back to Study")}</Link>
    </CardPage>
  );
}

interface BoardProps extends ScreenProps {
  editor: DraftEditor;
  position: Position;
  boards: Boards;
  board: Answer;
}

function Board({ opened, rules, game, editor, position, boards, board }: BoardProps) {
  const { draft, goTo, change } = editor;
  const { content, at } = draft;
  const tree = content.nodes;
  const view = useBoardView(board, rules, game);
  const [message, showMessage] = useFlashMessage();
  const [pending, setPending] = useState<string | null>(null);
  const [turns, setTurns] = useState(opened.nearSeat);
  const [engine, setEngine] = usePreference("engine");
  const hasChoice = boards.isCurrent && board.actions.length > 0 && board.draws.length === 0;
  const search = useSearch(engine !== "off" && hasChoice ? position : null);

  async function act(action: string): Promise<void> {
    if (pending !== null || !boards.isCurrent) return;
    setPending(action);
    showMessage(null);
    try {
      const next = withAction({ tree, at }, await boards.play(action));
      if (next.tree === tree) goTo(next.at);
      else change({ nodes: [...next.tree] }, next.at);
    } catch (error) {
      showMessage(
        error instanceof ApiError
          ? explainRefusal(game, error.refusal, view, board.actions)
          : errorMessage(error),
      );
    }
    setPending(null);
  }

  const across = game.seating === "across";
  const flip = () => setTurns(turns + 1);
  const siblings = at === START ? [] : childrenOf(tree, parentOf(tree, at));
  const targets = {
    Home: at === START ? undefined : START,
    ArrowLeft: at === START ? undefined : parentOf(tree, at),
    ArrowRight: childrenOf(tree, at)[0],
    End: childrenOf(tree, at).length > 0 ? endOfLine(tree, at) : undefined,
    ArrowUp: siblings[siblings.indexOf(at) - 1],
    ArrowDown: siblings[siblings.indexOf(at) + 1],
  };
  const stepTo = (target: number | undefined) =>
    target !== undefined && pending === null && (() => goTo(target));
  useKeys(targets, (target) => target !== undefined && goTo(target), "last");
  useKeys(across ? { f: true } : {}, flip, "last");

  const best = search.answer?.lines[0];
  return (
    <main class="review study-table analysis" data-seats={game.seating}>
      <h1 class="table-title">
        <bdi>{content.title || t("Analysis")}</bdi>
        <Link href="/study" class="hint">
          {t("Back to Study")}
        </Link>
      </h1>
      <StudyTable
        {...{ game, board, view, pending, showMessage, act }}
        message={message ?? boards.failure}
        nearSeat={across ? turns % 2 : (board.seat ?? 0)}
        marks={
          best && game.analysis?.marksBest ? [{ action: best.action, role: "best" }] : undefined
        }
        explainCannotAct={() =>
          board.actions.length === 0 && showMessage(t("Nobody can move here. Step back to go on."))
        }
      >
        <div class="study-card analysis-bar">
          <Verdict {...{ game, rules, board, view, search }} />
          <div class="moves-steps">
            {across && <FlipButton flip={flip} />}
            <StepButton
              label={t("To the start")}
              icon="M7 6v12m11-12-7 6 7 6"
              go={stepTo(targets.Home)}
            />
            <StepButton
              label={t("Previous move")}
              icon="m15 6-6 6 6 6"
              go={stepTo(targets.ArrowLeft)}
            />
            <StepButton
              label={t("Next move")}
              icon="m9 6 6 6-6 6"
              go={stepTo(targets.ArrowRight)}
            />
            <StepButton
              label={t("To the end")}
              icon="M17 6v12M6 6l7 6-7 6"
              go={stepTo(targets.End)}
            />
          </div>
        </div>
      </StudyTable>
      <div class="review-side">
        {board.draws.length > 0 ? (
          <Draws {...{ game, board, act }} />
        ) : (
          <Lines
            {...{ game, view, search, act }}
            isOn={engine !== "off"}
            setOn={(on) => setEngine(on ? "on" : "off")}
          />
        )}
        <MoveTree {...{ game, editor }} />
        {rules.openings && <Explorer {...{ game, position, act }} />}
        <section class="study-card" aria-label={t("This study")}>
          <div class="button-row">
            <StudyButtons editor={editor} study={opened.study} />
            <NewPosition {...{ rules, game, view, editor }} />
            <TypedMove {...{ game, board, view }} act={board.actions.length > 0 ? act : null} />
          </div>
          <p class="hint">
            {t(
              "The left and right arrow keys step through a line, and up and down change the variation.",
            )}
          </p>
        </section>
      </div>
    </main>
  );
}
