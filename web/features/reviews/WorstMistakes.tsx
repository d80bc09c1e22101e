import "./lists.css";
import { t } from "../../i18n/locales";
import { nameOf } from "../table/seats";
import { cost, costliest, momentOf, type Study } from "./analysis";
import type { Cursor } from "./cursor";
import { ActionName, Name } from "./names";
import type { Scene } from "./useReview";

/** How many are listed for each of all players, and for one who is followed. */
const FEW = 3;
const MANY = 10;

interface CostliestProps {
  study: Study;
  cursor: Cursor;
  visit(scene: Scene): void;
}

/** Each player's worst mistakes, and the choice of whom to follow. */
export function Costliest(props: CostliestProps) {
  const { state } = props.study;
  const { seats } = state;
  const { followed, follow } = props.cursor;
  return (
    <section class="review-card review-costliest" aria-label={t("Costliest decisions")}>
      <h2 class="unseen">{t("Costliest decisions")}</h2>
      <fieldset class="review-follow" aria-label={t("Whose decisions")}>
        {[null, ...seats.map(({ seat }) => seat)].map((seat) => (
          <button
            key={seat ?? "all"}
            type="button"
            title={seat === null ? undefined : nameOf(state, seat)}
            aria-pressed={seat === followed}
            onClick={() => follow(seat)}
          >
            {seat !== null && <Mark study={props.study} seat={seat} />}
            {seat === null ? t("All [players]") : <Name state={state} seat={seat} />}
          </button>
        ))}
      </fieldset>
      <div class="review-players">
        {seats
          .filter(({ seat }) => (followed ?? seat) === seat)
          .map(({ seat }) => (
            <Player key={seat} seat={seat} {...props} />
          ))}
      </div>
    </section>
  );
}

function Player({ study, cursor, visit, seat }: CostliestProps & { seat: number }) {
  const own = study.scenes.filter((scene) => scene.seat === seat);
  const mistakes = costliest(own);
  return (
    <section data-seat={seat}>
      <h3>
        <Mark study={study} seat={seat} />
        <Name state={study.state} seat={seat} />{" "}
        <span class="hint">
          {t("Mistakes: {mistakes} of {decisions}", {
            mistakes: mistakes.length,
            decisions: own.length,
          })}
        </span>
      </h3>
      <ol>
        {mistakes.slice(0, cursor.followed === null ? FEW : MANY).map((scene) => (
          <li key={scene.move}>
            <button
              type="button"
              data-move={scene.move}
              aria-current={scene === cursor.scene ? "step" : undefined}
              onClick={() => visit(scene)}
            >
              <span class="hint">{momentOf(study, scene)}</span>
              <ActionName study={study} scene={scene} action={scene.played} />
              <b>{cost(study, scene.loss)}</b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Mark({ study: { game }, seat }: { study: Study; seat: number }) {
  return (
    <span class="review-picture" aria-hidden="true">
      <game.SeatMark seat={seat} />
    </span>
  );
}
