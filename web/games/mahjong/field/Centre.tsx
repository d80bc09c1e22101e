import type { Table } from "../table";
import { figure, roundName, windName } from "../words";

/** The round and the tiles left, and toward each seat its wind, score and riichi stick. */
export function Centre({ table, sideAt }: { table: Table; sideAt(seat: number): number }) {
  const { round, tilesLeft, players, phase, current } = table;
  return (
    <section class="mj-centre" aria-label="Round and scores">
      <p class="mj-round">
        <strong>{roundName(round)}</strong>
        <span>
          <b data-low={tilesLeft < 2 * players.length || undefined}>{tilesLeft}</b> left
        </span>
      </p>
      {players.map(({ seat, wind, score, riichi }) => (
        <p
          key={seat}
          class="mj-score"
          data-side={sideAt(seat)}
          data-active={(phase === "turn" && seat === current) || undefined}
        >
          <abbr class="mj-wind" title={windName(wind)} data-wind={wind}>
            {wind}
          </abbr>
          <span class="mj-points">{figure(score)}</span>
          {riichi && <i class="mj-stick" role="img" aria-label="riichi" />}
        </p>
      ))}
    </section>
  );
}
