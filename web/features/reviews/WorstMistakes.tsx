import "./lists.css";
import type { ComponentChildren } from "preact";
import { nameOf } from "../table/seats";
import { type Analysis, formatLoss, positionLabel, worstMistakes } from "./analysis";
import type { Cursor } from "./cursor";
import { t } from "./locales";
import { ActionName, SeatPlayerName } from "./names";
import { formatResultLoss } from "./results";
import type { Scene } from "./useReview";

/** How many mistakes are listed for each player when all are shown, and when one is followed. */
const ROWS_FOR_ALL = 3;
const ROWS_FOR_ONE = 10;

interface WorstMistakesProps {
  analysis: Analysis;
  cursor: Cursor;
  showScene(scene: Scene): void;
}

/**
 * Each player's worst mistakes, and the choice of whom to follow. A ranking would keep changing
 * under the reader's finger, so `children` are shown in its place until the review is whole.
 */
export function WorstMistakes({
  children,
  ...props
}: WorstMistakesProps & { children: ComponentChildren }) {
  const { state, isWhole, game, scenes } = props.analysis;
  const onlySeat = scenes[0] ? game.onlyKnownSeat?.(scenes[0].view) : null;
  const seats = state.seats.filter(({ seat }) => seat === (onlySeat ?? seat));
  const { followed, follow } = props.cursor;
  return (
    <section class="review-card review-worst" aria-label={t("Costliest decisions")}>
      <h2 class="unseen">{t("Costliest decisions")}</h2>
      <fieldset class="review-follow" hidden={seats.length < 2} aria-label={t("Whose decisions")}>
        {[null, ...seats.map(({ seat }) => seat)].map((seat) => (
          <button
            key={seat ?? "all"}
            type="button"
            title={seat === null ? undefined : nameOf(state, seat)}
            aria-pressed={seat === followed}
            onClick={() => follow(seat)}
          >
            {seat !== null && <Mark analysis={props.analysis} seat={seat} />}
            {seat === null ? t("All [players]") : <SeatPlayerName state={state} seat={seat} />}
          </button>
        ))}
      </fieldset>
      {isWhole ? (
        <div class="review-players">
          {seats
            .filter(({ seat }) => (followed ?? seat) === seat)
            .map(({ seat }) => (
              <Player key={seat} seat={seat} {...props} />
            ))}
        </div>
      ) : (
        <div class="review-unfinished">{children}</div>
      )}
    </section>
  );
}

function Player({ analysis, cursor, showScene, seat }: WorstMistakesProps & { seat: number }) {
  const own = analysis.scenes.filter((scene) => scene.seat === seat);
  const mistakes = worstMistakes(own);
  const accuracy = analysis.review.accuracy[seat];
  return (
    <section data-seat={seat}>
      <h3>
        <Mark analysis={analysis} seat={seat} />
        <SeatPlayerName state={analysis.state} seat={seat} />{" "}
        <span class="hint review-tally">
          {typeof accuracy === "number" && (
            <>
              <strong>{t("Accuracy: {accuracy}", { accuracy: Math.round(accuracy) })}</strong>{" "}
            </>
          )}
          {t("Mistakes: {mistakes} of {decisions}", {
            mistakes: mistakes.length,
            decisions: own.length,
          })}
        </span>
      </h3>
      <ol>
        {mistakes.slice(0, cursor.followed === null ? ROWS_FOR_ALL : ROWS_FOR_ONE).map((scene) => (
          <li key={scene.move}>
            <button
              type="button"
              data-move={scene.move}
              aria-current={scene === cursor.scene ? "step" : undefined}
              onClick={() => showScene(scene)}
            >
              <span class="hint">{positionLabel(analysis, scene)}</span>
              <ActionName analysis={analysis} scene={scene} action={scene.played} />
              <b>
                {scene.result_loss === null
                  ? formatLoss(analysis, scene.loss)
                  : formatResultLoss(analysis.review, scene.result_loss)}
              </b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Mark({ analysis: { game }, seat }: { analysis: Analysis; seat: number }) {
  return (
    <span class="review-picture" aria-hidden="true">
      <game.SeatMark seat={seat} />
    </span>
  );
}
