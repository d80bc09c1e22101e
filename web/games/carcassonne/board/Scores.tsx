import { capitalize } from "../../../i18n/format";
import { t } from "../locales";
import type { GameState, Scoring } from "../model/gameState";
import { GOODS } from "../model/tiles";
import { SeatMark } from "../pieces/Figure";
import { explainScoring, NAMES, nameOf, namesOf } from "../text/words";
import type { FeatureHighlight, Subject } from "./useHighlight";

const SOURCES: [string, readonly Scoring["type"][]][] = [
  [t("Cities"), ["city"]],
  [t("Roads"), ["road"]],
  [t("Cloisters"), ["cloister"]],
  [t("Gardens"), ["garden"]],
  [t("Fields"), ["field"]],
  [t("Goods"), GOODS],
];

interface ScoresProps {
  game: GameState;
  highlight: FeatureHighlight;
}

/** Every scoring, the latest first, and what the figures on the map and the goods stand to earn. */
export function Scores({ game, highlight }: ScoresProps) {
  const scored = (final: boolean) =>
    game.scorings
      .filter((scoring) => scoring.final === final)
      .reverse()
      .map((scoring) => (
        <Row
          key={scoring.index}
          {...{ game, highlight }}
          subject={scoring}
          seats={scoring.seats}
          type={scoring.type}
          sum={explainScoring(game, scoring)}
          points={`+${scoring.points}`}
        />
      ));
  const onMap = game.features.flatMap((feature) => {
    const subject = game.figures.find((figure) => figure.feature === feature);
    return feature.shares.map((share) => ({ ...share, type: feature.type, subject }));
  });
  const unscored = [...onMap, ...game.goodsLeads.map((lead) => ({ ...lead, subject: undefined }))]
    .sort((one, other) => other.points - one.points)
    .map(({ subject, seats, type, points }) => (
      <Row
        key={`${subject?.id ?? type} ${seats}`}
        {...{ game, highlight, subject, seats, type }}
        points={`→ ${points}`}
      />
    ));
  const parts = game.over
    ? { [t("Final scoring")]: scored(true), [t("During the game")]: scored(false) }
    : { [t("Scored")]: scored(false), [t("If the game ended now")]: unscored };
  return (
    <>
      {game.over && <Totals game={game} />}
      {Object.entries(parts).map(([title, rows]) => (
        <section key={title}>
          <h3>{title}</h3>
          {rows.length > 0 ? rows : <p class="hint">{t("Nothing")}</p>}
        </section>
      ))}
    </>
  );
}

interface RowProps extends ScoresProps {
  /** What it highlights on the map. A row for goods has nothing there. */
  subject: Subject | undefined;
  seats: number[];
  type: Scoring["type"];
  sum?: string;
  points: string;
}

function Row({ game, highlight, subject, seats, type, sum, points }: RowProps) {
  const content = (
    <>
      {seats.map((seat) => (
        <SeatMark key={seat} seat={seat} />
      ))}
      <span>
        {capitalize(NAMES[type])}
        <span class="unseen"> ({namesOf(game, seats)}) </span>
        <span class="hint">{sum}</span>
      </span>
      <strong>{points}</strong>
    </>
  );
  if (!subject) return <div class="land-scoring">{content}</div>;
  return (
    <button
      type="button"
      class="land-scoring"
      aria-pressed={highlight.pinned === subject}
      onClick={() => highlight.pin(subject)}
      onPointerEnter={(event) => highlight.point(event.pointerType === "mouse" ? subject : null)}
      onPointerLeave={() => highlight.point(null)}
    >
      {content}
    </button>
  );
}

/** Where each player's points came from. */
function Totals({ game }: { game: GameState }) {
  const { players, scorings } = game;
  const earned = (all: Scoring[], seat: number) =>
    all.reduce((sum, { seats, points }) => sum + (seats.includes(seat) ? points : 0), 0);
  // A game from a position can begin with points that no scoring gave.
  const atStart = players.map(({ seat, score }) => score - earned(scorings, seat));
  const rows = [
    { title: t("At the start"), points: atStart },
    ...SOURCES.map(([title, types]) => {
      const all = scorings.filter(({ type }) => types.includes(type));
      return { title, points: players.map(({ seat }) => earned(all, seat)) };
    }),
  ].filter(({ points }) => points.some((some) => some > 0));
  const total = { title: t("Total"), points: players.map(({ score }) => score) };
  return (
    <table class="land-totals" aria-label={t("Points by source")}>
      <thead>
        <tr>
          <td />
          {players.map(({ seat }) => (
            <th key={seat} scope="col" title={nameOf(game, seat)}>
              <span class="unseen">{nameOf(game, seat)}</span>
              <SeatMark seat={seat} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows, total].map(({ title, points }) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {players.map(({ seat }) => (
              <td key={seat}>{points[seat]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
