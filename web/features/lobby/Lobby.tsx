import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableListing } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { openSeats } from "../table/seats";
import { GameRow, Names } from "./GameRow";
import { t } from "./locales";

const REFRESH = { visible: 4000 };
const SHOWN_AT_FIRST = 5;

/** The listed tables: those with a seat to take, and those to watch. */
export function Lobby() {
  const { data, failure } = useFetch(() => api("GET", "/lobby"), null, REFRESH);
  return (
    <section class="card lobby" aria-label={t("Lobby")}>
      <h2>{t("The lobby")}</h2>
      {failure && <p class="failure">{failure}</p>}
      {data?.open.length === 0 && (
        <p class="hint">{t("No listed table has an open seat. Start one, and list it here.")}</p>
      )}
      <Tables title={t("Open tables")} games={data?.open ?? []} badge={openSeatsBadge} />
      <Tables title={t("Games to watch")} games={data?.playing ?? []} badge={watch} />
    </section>
  );
}

function openSeatsBadge(game: TableListing) {
  const open = openSeats(game);
  return (
    <span class="badge" data-good>
      {t("{count, plural, one {{count} seat open} other {{count} seats open}}", {
        count: open.length,
      })}
    </span>
  );
}

function watch() {
  return <span class="badge">{t("Watch")}</span>;
}

interface TablesProps {
  title: string;
  games: readonly TableListing[];
  badge?(game: TableListing): ComponentChildren;
}

export function Tables({ title, games, badge = watch }: TablesProps) {
  const [all, setAll] = useState(false);
  if (games.length === 0) return null;
  return (
    <>
      <h3 class="list-title">{title}</h3>
      <ul class="game-rows" aria-label={title}>
        {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id}>
            <GameRow
              game={game}
              title={<Names seats={game.seats} otherwise={t("An empty table")} />}
            >
              {badge(game)}
            </GameRow>
          </li>
        ))}
      </ul>
      {!all && games.length > SHOWN_AT_FIRST && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("Show all {count}", { count: games.length })}
        </button>
      )}
    </>
  );
}
