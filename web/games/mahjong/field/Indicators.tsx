import "./indicators.css";
import "./stick.css";
import { t } from "../locales";
import type { Table } from "../model/table";
import { Back, Face, Marks } from "../tiles/Tile";

const MAX_INDICATORS = 5;

/** The dead wall's indicators, and the sticks that lie on the table. */
export function Indicators({ table, pointed }: { table: Table; pointed: string | null }) {
  const { indicators, honba, sticks } = table;
  return (
    <section class="mj-indicators" aria-label={t("Dora indicators and sticks")}>
      <span class="mj-caption">{t("Dora indicators")}</span>
      <div class="mj-tiles">
        <Marks.Provider value={{ dora: [], pointed }}>
          {Array.from({ length: MAX_INDICATORS }, (_, index) => {
            const tile = indicators[index];
            return tile ? <Face key={index} kind={tile.kind} /> : <Back key={index} />;
          })}
        </Marks.Provider>
      </div>
      <p class="mj-counters">
        <span>
          <i class="mj-stick" /> {t.rich("{count} riichi", { count: <b>{sticks}</b> })}
        </span>
        <span>
          <i class="mj-stick mj-honba" /> {t.rich("{count} honba", { count: <b>{honba}</b> })}
        </span>
      </p>
    </section>
  );
}
