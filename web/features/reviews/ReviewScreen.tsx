import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../../app/router";
import { TopMessage } from "../../ui/TopMessage";
import { useFlashMessage } from "../../ui/useFlashMessage";
import { useKeys } from "../../ui/useKeys";
import { fragmentOf } from "../table/replay/position";
import { SeatPanel } from "../table/SeatPanel";
import { type Analysis, marksOf, shareDone } from "./analysis";
import { Candidates } from "./Candidates";
import { useCursor } from "./cursor";
import { Graph } from "./Graph";
import { t } from "./locales";
import { ReviewDialogs } from "./ReviewDialogs";
import { OutdatedNote, Reviewer } from "./Reviewer";
import { Steps } from "./Steps";
import type { Scene } from "./useReview";
import { Reasons, Verdict } from "./Verdict";
import { WorstMistakes } from "./WorstMistakes";

const NONE = [] as const;

interface ReviewScreenProps {
  analysis: Analysis;
  firstScene: Scene;
  /** Replaces an outdated review. */
  renew(): void;
  /** Stands in for the lists of mistakes until the review is whole. */
  children: ComponentChildren;
}

export function ReviewScreen({ analysis, firstScene, renew, children }: ReviewScreenProps) {
  const { state, rules, game, review, scenes, isWhole } = analysis;
  const cursor = useCursor(analysis, firstScene);
  const { scene } = cursor;
  const [flashMessage, showMessage] = useFlashMessage();
  const [pick, setPick] = useState<{ move: number; action: string } | null>(null);
  const picked = pick?.move === scene.move ? pick.action : null;

  const [turns, setTurns] = useState(0);
  const across = game.seating === "across";
  const flip = () => setTurns(turns + 1);
  useKeys(across ? { f: true } : {}, flip, "last");
  const explainCannotAct = () =>
    showMessage(t("This is a review. Choose an action in the list to see it here."));

  function toggle(action: string): void {
    setPick(action === picked ? null : { move: scene.move, action });
    showTable();
  }
  function showScene(target: Scene): void {
    cursor.goTo(target);
    showTable();
  }

  const placeInReplay = {
    entry: game.log(scene.view).length,
    viewpoint: game.revealHands ? scene.seat : null,
  };

  return (
    <main class="review" data-seats={game.seating}>
      <h1 class="table-title">
        {isWhole
          ? t("Review")
          : t("Review: {percent}%", { percent: Math.floor(100 * shareDone(review, scenes)) })}
        <Link href={`/t/${state.id}${fragmentOf(placeInReplay)}`} class="hint">
          {t("Back to the game")}
        </Link>
      </h1>
      <div class="review-table">
        {game.seating !== "within" && (
          <div class="review-seats">
            {state.seats.map(({ seat }) => (
              <SeatPanel
                key={seat}
                {...{ seat, state, rules, game }}
                view={scene.view}
                active={seat === scene.seat}
              />
            ))}
          </div>
        )}
        <div class="review-board">
          <game.Board
            view={scene.view}
            isPast
            results={null}
            standingOrders={NONE}
            options={state.options}
            seat={scene.seat}
            nearSeat={across ? ((state.seat ?? 0) + turns) % 2 : scene.seat}
            actions={NONE}
            pending={null}
            marks={marksOf(scene, picked)}
            act={explainCannotAct}
            command={explainCannotAct}
            {...{ explainCannotAct, showMessage }}
          />
          <TopMessage class="review-flash" role="alert" text={flashMessage} />
        </div>
        <Graph analysis={analysis} cursor={cursor} />
      </div>
      <div class="review-side">
        <section class="review-card review-decision" aria-label={t("This decision")}>
          <Verdict analysis={analysis} scene={scene} />
          <Steps cursor={cursor} flip={across && flip} />
          <Reasons scene={scene} />
          <Candidates {...{ analysis, scene, picked, toggle }} />
        </section>
        <ReviewDialogs analysis={analysis} scene={scene} />
        {review.outdated && <OutdatedNote renew={renew} />}
        <WorstMistakes {...{ analysis, cursor, showScene }}>{children}</WorstMistakes>
        {!review.outdated && <Reviewer analysis={analysis} />}
      </div>
    </main>
  );
}

/** On a phone the lists lie below the table. */
function showTable(): void {
  scrollTo({ top: 0 });
}
