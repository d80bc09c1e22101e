import "./insights.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Rules } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { Loading } from "../../app/lazy";
import { Link, linkTo, navigate, useTitle } from "../../app/router";
import { loginPath, useSession } from "../../app/session";
import { Failure } from "../../ui/Failure";
import { NotFoundPage } from "../../ui/MessagePage";
import { useQuery } from "../../ui/useQuery";
import { OwnNames } from "../study/OwnNames";
import { Filters, filterIn } from "./Filters";
import { Leaks } from "./Leaks";
import { t } from "./locales";
import { Places } from "./Places";
import { Rates } from "./Rates";
import { Trend } from "./Trend";

const WHILE_REVIEWING = { visible: 2000 };

/** Goes to the kind of game of the player's latest import, or else of their latest game here. */
function ToLikeliestGame() {
  const { me, games } = useSession();
  useEffect(() => {
    async function likeliest(): Promise<string | undefined> {
      if (!me) return undefined;
      return (
        (await api("GET", "/imports")).games[0]?.game ??
        (await api("GET", "/me/games")).games[0]?.game
      );
    }
    const open = (name = games[0]?.name) => navigate(`/study/insights/${name}`, "replace");
    likeliest().then(open, () => open());
  }, []);
  return <Loading />;
}

/** `name` is a game's, or empty. */
export function InsightsPage({ name }: { name: string }) {
  const { me, games } = useSession();
  const rules = games.find((game) => game.name === name);
  useTitle(t("Insights"));
  if (name === "") return <ToLikeliestGame />;
  if (!rules) return <NotFoundPage title={t("No such game")} />;
  return (
    <main class="sheet tabbed insights">
      <h1>{t("Insights")}</h1>
      <nav class="game-tabs" aria-label={t("Game")}>
        {games.map((game) => (
          <Link key={game.name} href={`/study/insights/${game.name}`} current={game === rules}>
            {game.title}
          </Link>
        ))}
      </nav>
      {me ? (
        <Insights key={me.id} rules={rules} />
      ) : (
        <section class="card">
          <NoGames />
          <Link href={loginPath()}>{t("Log in")}</Link>
        </section>
      )}
    </main>
  );
}

function NoGames() {
  return (
    <p>
      {t.rich(
        "Insights come from your finished games: <play>play one</play>, or <bring>import your logs</bring> and say which name is yours.",
        { play: linkTo("/"), bring: linkTo("/imports") },
      )}
    </p>
  );
}

function Insights({ rules }: { rules: Rules }) {
  const [query, change] = useQuery();
  const filter = { game: rules.name, ...filterIn(query) };
  const [isReviewing, setReviewing] = useState(false);
  const {
    data: insights,
    failure,
    reload,
  } = useFetch(
    async () => {
      const found = await api("GET", "/me/insights", { query: filter });
      setReviewing(found.waiting > 0);
      return found;
    },
    JSON.stringify([filter, isReviewing]),
    isReviewing ? WHILE_REVIEWING : undefined,
  );
  const isFiltered = Object.values(filterIn(query)).some(Boolean);
  const isEmpty = insights !== null && insights.games + insights.reviewed + insights.waiting === 0;
  return (
    <>
      {insights && (!isEmpty || isFiltered) && (
        <Filters {...{ rules, query, change }} variants={insights.variants} />
      )}
      <Failure>{failure}</Failure>
      {!insights && !failure && <p aria-busy="true" />}
      {isEmpty && (
        <section class="card">{isFiltered ? <p>{t("No game matches.")}</p> : <NoGames />}</section>
      )}
      {insights && !isEmpty && (
        <>
          {insights.games > 0 && <Rates insights={insights} />}
          <Leaks
            {...{ insights, filter }}
            open={query.get("leak")}
            setOpen={(leak) => change({ leak })}
          />
          {insights.places.length > 0 && <Places insights={insights} />}
          {insights.trend.length > 0 && <Trend insights={insights} />}
        </>
      )}
      <OwnNames onChange={reload} />
    </>
  );
}
