import { counted } from "../words";
import { ActionName } from "./ActionName";
import type { Cursor } from "./cursor";
import { cost, costliest, type Study } from "./judgement";
import type { Scene } from "./report";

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
  const { seats } = props.study.state;
  const { followed, follow } = props.cursor;
  return (
    <section class="review-card review-costliest" aria-label="Costliest decisions">
      <fieldset class="review-follow" aria-label="Whose decisions">
        {[{ seat: null, name: "All" }, ...seats].map(({ seat, name }) => (
          <button
            key={seat ?? "all"}
            type="button"
            title={name ?? ""}
            aria-pressed={seat === followed}
            onClick={() => follow(seat)}
          >
            {seat !== null && <Mark study={props.study} seat={seat} />}
            <bdi>{name}</bdi>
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
        <bdi>{study.state.seats[seat]?.name}</bdi>{" "}
        <span class="hint">
          {counted(mistakes.length, "mistake")} in {counted(own.length, "decision")}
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
              <span class="hint">{study.game.commentary.moment(scene.view, seat)}</span>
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
