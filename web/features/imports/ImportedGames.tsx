import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { Link } from "../../app/router";
import { useRules, useSession } from "../../app/session";
import { bidiIsolate, formatNumber } from "../../i18n/format";
import { CROSS, Icon } from "../../ui/Icon";
import { useDebounced, useQuery } from "../../ui/useQuery";
import { formatRecordDate } from "../lobby/labels";
import { Pager } from "../players/Pager";
import { t } from "./locales";
import { replayPath } from "./replayPath";

type Imported = Schemas["ImportListing"];

/** The visitor's imported games. They are fetched again whenever `version` changes. */
export function ImportedGames({ version }: { version: number }) {
  const { me, games } = useSession();
  const [query, change] = useQuery();
  const search = useDebounced(`${query}`);
  const offset = Number(query.get("offset"));
  const { data, failure, reload } = useFetch(
    async () => me && api("GET", "/imports", { query: filterOf(new URLSearchParams(search)) }),
    `${search} ${version}`,
  );
  const isFiltered = query.has("q") || query.has("game");
  const empty = !me || data?.games.length === 0;
  useEffect(() => {
    if (empty && offset > 0) change({ offset: null });
  }, [data]);

  return (
    <section
      class="card imported-games"
      aria-label={t("Imported games")}
      aria-busy={!!me && !data && !failure}
    >
      <h2>{t("Your imported games")}</h2>
      {me && (!empty || isFiltered || search !== "") && (
        <search class="field">
          <input
            type="search"
            aria-label={t("Search")}
            placeholder={t("Name, date, room or file")}
            value={query.get("q") ?? ""}
            onInput={(event) => change({ q: event.currentTarget.value, offset: null })}
          />
          <select
            aria-label={t("Game")}
            value={query.get("game") ?? ""}
            onChange={(event) => change({ game: event.currentTarget.value, offset: null })}
          >
            <option value="">{t("All games")}</option>
            {games.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </search>
      )}
      {failure && <p class="failure">{failure}</p>}
      {empty && (
        <p class="hint">
          {isFiltered
            ? t("No game matches.")
            : t("None yet. What you import is listed here, to replay, review and play on from.")}
        </p>
      )}
      <ul class="game-rows">
        {data?.games.map((game) => (
          <Row key={game.id} game={game} onRemoved={reload} />
        ))}
      </ul>
      <Pager
        offset={offset}
        more={data?.more ?? false}
        names={[t("Newer"), t("Older")]}
        onTurn={(to) => change({ offset: to > 0 ? `${to}` : null })}
      />
    </section>
  );
}

function filterOf(query: URLSearchParams) {
  const [q, game] = [query.get("q") ?? undefined, query.get("game") ?? undefined];
  return { q, game, offset: Number(query.get("offset")) || undefined };
}

function Row({ game, onRemoved }: { game: Imported; onRemoved(): void }) {
  const { id, source, played_on } = game;
  const rules = useRules(game.game);
  const seats = game.seats.map((one) => ({
    ...one,
    name: one.name ?? rules?.roles[one.seat] ?? "",
  }));
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const remove = () =>
    api("DELETE", "/imports/{id}", { path: { id } }).then(onRemoved, (error) =>
      setFailure(errorMessage(error)),
    );
  return (
    <li class="imported">
      <Link href={replayPath(id, source)} class="game-row">
        <span class="game-row-text">
          <strong>
            {seats.map(({ seat, name, rank }) => (
              <Fragment key={seat}>
                {seat > 0 && ", "}
                <span>
                  <bdi>{name}</bdi>
                  {rank && <bdi class="hint"> {rank}</bdi>}
                </span>
              </Fragment>
            ))}
          </strong>
          <span class="imported-result">{resultOf({ ...game, seats })}</span>
          <span class="hint">
            {[rules?.title, played_on && formatRecordDate(played_on), source && bidiIsolate(source)]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </span>
      </Link>
      <button
        type="button"
        class="icon-button"
        title={t("Remove from the list")}
        aria-label={t("Remove {source}", { source: bidiIsolate(source) })}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        <Icon path={CROSS} />
      </button>
      {asking && (
        <div class="imported-question">
          <p role="alert">
            {failure ??
              t(
                "Remove it? Unless somebody else has it too, it is deleted with its review and its link.",
              )}
          </p>
          <button type="button" class="button danger" onClick={remove}>
            {t("Remove")}
          </button>
        </div>
      )}
    </li>
  );
}

/** The winner and, in a game with scores, the score of each seat. */
function resultOf({ seats, results }: Imported): string {
  if (!results) return t("Unfinished");
  if (seats.length === 1)
    return t("{count, plural, one {{count} point} other {{count} points}}", {
      count: results[0]?.score ?? 0,
    });
  const winner = results.find(({ result }) => result === "win");
  const verdict = winner
    ? t("{name} won", { name: bidiIsolate(seats[winner.seat]?.name ?? "") })
    : t("Drawn");
  if (results.every(({ score, points }) => score === points || score === 0)) return verdict;
  return `${verdict} · ${results.map(({ score }) => formatNumber(score)).join(" / ")}`;
}
