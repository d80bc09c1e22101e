import "./centre.css";
import "./stick.css";
import { formatNumber } from "../../../i18n/format";
import { t } from "../locales";
import type { Table } from "../model/table";
import { roundName } from "../text/words";
import { Wind } from "../tiles/Wind";

/** The round and the tiles left, and toward each seat its wind, score and riichi stick. */
export function Centre({ table, sideAt }: { table: Table; sideAt(seat: number): number }) {
  const { round, tilesLeft, players, phase, current } = table;
  return (
    <section class="mj-centre" aria-label={t("Round and scores")}>
      <p class="mj-round">
        <strong>{roundName(round)}</strong>
        <span>
          {t.rich("{count} left", {
            count: <b data-low={tilesLeft < 2 * players.length || undefined}>{tilesLeft}</b>,
          })}
        </span>
      </p>
      {players.map(({ seat, wind, score, riichi }) => (
        <p
          key={seat}
          class="mj-score"
          data-side={sideAt(seat)}
          data-active={(phase === "turn" && seat === current) || undefined}
        >
          <Wind wind={wind} />
          <span class="mj-points">{formatNumber(score)}</span>
          {riichi && <i class="mj-stick" role="img" aria-label={t("riichi")} />}
        </p>
      ))}
    </section>
  );
}
