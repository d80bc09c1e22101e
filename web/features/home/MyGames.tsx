import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableListing } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { Link, useTitle } from "../../app/router";
import { useRules, useSession } from "../../app/session";
import { formatDate } from "../../i18n/format";
import { against, GameRow, Names } from "../lobby/GameRow";
import { resultLabel, timeLeftLabel } from "../lobby/labels";
import { NotificationSetting } from "../notifications/NotificationSetting";
import { permission } from "../notifications/notification";
import { ServerTimeOffset, useNow } from "../table/clock/serverTime";
import { VacationSwitch } from "../vacation/VacationSwitch";
import { Challenge } from "./Challenge";
import { Declined } from "./Declined";
import { t } from "./locales";

/** A hidden tab keeps polling, because its title shows whose turn it is. */
const REFRESH = { visible: 5000, hidden: 30_000 };
const FINISHED_SHOWN = 3;

interface MyGamesList {
  games: TableListing[];
  declined: Schemas["Declined"][];
  /** The server's time minus `performance.now()`. */
  serverTimeOffset: number;
}

/** Every game that is not over, in the server's order, and at least a few finished ones. */
async function fetchMyGames(): Promise<MyGamesList> {
  const games = new Map<string, TableListing>();
  for (let offset = 0; ; ) {
    const page = await api("GET", "/me/games", { query: { offset } });
    for (const game of page.games) games.set(game.id, game);
    offset += page.games.length;
    if (!page.more || page.games.at(-1)?.status === "finished")
      return {
        games: [...games.values()],
        declined: page.declined,
        serverTimeOffset: page.now - performance.now(),
      };
  }
}

export function MyGames() {
  const { me } = useSession();
  const { data, failure, reload } = useFetch(async () => me && fetchMyGames(), null, REFRESH);
  const { games, declined, serverTimeOffset } = data ?? {
    games: [],
    declined: [],
    serverTimeOffset: 0,
  };
  const challenges = games.filter(({ invited }) => invited);
  const ongoing = games.filter(({ invited, status }) => !invited && status !== "finished");
  const finished = games.filter(({ status }) => status === "finished");
  const waiting = ongoing.filter(({ my_turn }) => my_turn);
  const challenged = challenges.length > 0 ? t("You are challenged") : null;
  useTitle(waiting.length > 0 ? `(${waiting.length}) ${t("Your move")}` : challenged);
  // The offer stays once it is answered, to show what came of it.
  const [offersNotices] = useState(() => ["default", "not installed"].includes(permission()));

  if (!me || (games.length + declined.length === 0 && !failure)) return null;
  return (
    <section class="card my-games" aria-label={t("Your games")}>
      <div class="card-head">
        <h2>{t("Your games")}</h2>
        {waiting[0] && (
          <Link href={`/t/${waiting[0].id}`} class="button primary">
            {t("Next game")}
          </Link>
        )}
      </div>
      {failure && <p class="failure">{failure}</p>}
      <ServerTimeOffset.Provider value={serverTimeOffset}>
        <ul class="game-rows">
          {challenges.map((game) => (
            <Challenge key={game.id} game={game} onAnswered={reload} />
          ))}
          {declined.map((table) => (
            <Declined key={table.id} table={table} />
          ))}
          {[...ongoing, ...finished.slice(0, FINISHED_SHOWN)].map((game) => (
            <li key={game.id}>
              <Row game={game} />
            </li>
          ))}
        </ul>
      </ServerTimeOffset.Provider>
      {finished.length > FINISHED_SHOWN && (
        <Link href={`/p/${me.id}`}>{t("All finished games")}</Link>
      )}
      {ongoing.some(({ clock }) => clock?.days) && <VacationSwitch onChange={reload} />}
      {offersNotices && ongoing.length > 0 && <NotificationSetting />}
    </section>
  );
}

function Row({ game }: { game: TableListing }) {
  const rules = useRules(game.game);
  const others = game.seats.filter(({ seat }) => seat !== game.seat);
  const awaited = others.map((seat) => ({
    ...seat,
    name: seat.invited?.name ?? null,
    player: seat.invited,
  }));
  const title = awaited.some(({ name }) => name !== null) ? (
    <Names seats={awaited} sentence={(names) => t.rich("Waiting for {names}", { names })} />
  ) : (
    <Names
      seats={others}
      sentence={game.seat === null ? undefined : against}
      otherwise={t("An open table")}
    />
  );
  const role = game.status === "playing" && game.seat !== null && rules?.roles[game.seat];
  return (
    <GameRow
      game={game}
      title={title}
      notes={[role, game.end_time !== null && formatDate(game.end_time)]}
    >
      <span class="game-row-end">
        <span class="badge" data-urgent={game.my_turn || undefined}>
          {badgeOf(game)}
        </span>
        {game.deadline !== null && <TimeLeft until={game.deadline} />}
      </span>
    </GameRow>
  );
}

function badgeOf({ my_turn, status, results, seat, resigned }: TableListing): string {
  if (my_turn) return t("Your move");
  if (status === "waiting") return t("Not started");
  if (seat === null) return t("You are the host");
  if (resigned) return t("Resigned");
  return resultLabel(results ?? [], seat) ?? t("Their move");
}

function TimeLeft({ until }: { until: number }) {
  return <span class="hint time-left">{timeLeftLabel(until - useNow(1000))}</span>;
}
