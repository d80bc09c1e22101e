import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Rules, Schemas } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { Loading } from "../../app/lazy";
import { Link, useTitle } from "../../app/router";
import { loginPath, useRules, useSession } from "../../app/session";
import { useGame } from "../../app/useGame";
import { formatTime } from "../../i18n/format";
import { CardPage, MessagePage, NotFoundPage, NotLoadedPage } from "../../ui/MessagePage";
import { useQuery } from "../../ui/useQuery";
import { type DrillKind, DrillScreen, titleOf } from "./DrillScreen";
import { t } from "./locales";
import { Progress } from "./Progress";

/** While games wait for their review, their mistakes may come at any moment. */
const WAITING = { visible: 1500 };

/** `path` is the kind of drill and the game, such as `puzzles/NAME`. */
export function DrillPage({ path }: { path: string }) {
  const [kind, name] = path.split("/") as [DrillKind, string];
  const rules = useRules(name);
  const { me } = useSession();
  useTitle(titleOf(kind));
  if (!rules) return <NotFoundPage title={t("No such game")} />;
  if (me || kind !== "mistakes") return <Drills key={me?.id} {...{ kind, rules }} />;
  return (
    <CardPage title={titleOf(kind)}>
      <p>
        {t("Your mistakes come from your own games, so you need to log in, play or import some.")}
      </p>
      <Link href={loginPath()} class="button primary">
        {t("Log in")}
      </Link>
    </CardPage>
  );
}

function Drills({ kind, rules }: { kind: DrillKind; rules: Rules }) {
  const game = useGame(rules.name);
  const [query, change] = useQuery();
  const [passed, setPassed] = useState({ after: "", count: 0 });
  const [waits, setWaits] = useState(false);
  const given = (name: string) => query.get(name) ?? undefined;
  const key = `${query} ${passed.count} ${waits}`;
  const { data, failure } = useFetch(
    async () => {
      const filter = {
        leak: given("leak"),
        from: given("from"),
        theme: given("theme"),
        move: Number(given("move")) || undefined,
      };
      const next = await api("GET", "/drills/next", {
        query: { game: rules.name, kind, after: passed.after || undefined, ...filter },
      });
      setWaits(!next.drill && (next.waiting ?? 0) > 0);
      return { next, round: `${query} ${passed.count}` };
    },
    key,
    waits ? WAITING : undefined,
  );

  if (game === "failed") return <NotLoadedPage />;
  if (failure) return <MessagePage title={titleOf(kind)}>{failure}</MessagePage>;
  if (!data || !game) return <Loading />;
  const { drill } = data.next;
  if (!drill)
    return (
      <NothingLeft {...{ kind, rules }} next={data.next} isFiltered={query.toString() !== ""} />
    );
  function goOn(): void {
    change({ move: null });
    setPassed({ after: drill?.id ?? "", count: passed.count + 1 });
  }
  return (
    <DrillScreen key={`${drill.id} ${data.round}`} first={drill} {...{ kind, rules, game, goOn }}>
      {(rating) => (
        <Progress
          {...{ kind, rating }}
          next={data.next}
          theme={given("theme")}
          setTheme={(theme) => change({ theme })}
        />
      )}
    </DrillScreen>
  );
}

interface NothingLeftProps {
  kind: DrillKind;
  rules: Rules;
  next: Schemas["NextDrill"];
  isFiltered: boolean;
}

function NothingLeft({
  kind,
  rules,
  next: { waiting = 0, next_due_at },
  isFiltered,
}: NothingLeftProps) {
  return (
    <CardPage title={titleOf(kind)}>
      <p role="status">
        {waiting > 0
          ? t(
              "{count, plural, one {{count} game is still being reviewed.} other {{count} games are still being reviewed.}}",
              { count: waiting },
            )
          : t("There is nothing more to practise here for now.")}{" "}
        {next_due_at !== null &&
          t("The next one comes back at {time}.", { time: formatTime(next_due_at) })}
      </p>
      {(isFiltered || (kind === "mistakes" && rules.puzzles)) && (
        <Link href={`/study/${isFiltered ? kind : "puzzles"}/${rules.name}`} class="button primary">
          {isFiltered ? t("Go on with the others") : t("Puzzles")}
        </Link>
      )}
      <Link href="/study">{t("Back to Study")}</Link>
    </CardPage>
  );
}
