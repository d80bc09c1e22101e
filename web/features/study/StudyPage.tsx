import "./study.css";
import { api } from "../../api/client";
import type { Rules } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { Link, useTitle } from "../../app/router";
import { useSession } from "../../app/session";
import { covers } from "../../games/registry";
import { formatDate } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { t } from "./locales";

/** The way to everything that helps a player to get better. */
export function StudyPage() {
  const { me, games } = useSession();
  useTitle(t("Study [menu]"));
  return (
    <main class="sheet study">
      <div>
        <h1>{t("Study [menu]")}</h1>
        <p class="hint">
          {t("Solve puzzles, find out where you lose, and practise your own mistakes.")}
        </p>
      </div>
      <div class="study-games">
        {games.map((rules) => (
          <GameLinks key={rules.name} rules={rules} />
        ))}
      </div>
      <section class="card" aria-label={t("Games from elsewhere")}>
        <h2>{t("Games from elsewhere")}</h2>
        <p>
          {t(
            "Import your logs and say which name is yours. They then count in your insights and drills.",
          )}
        </p>
        <div class="button-row">
          <Link href="/imports" class="button primary">
            {t("Import")}
          </Link>
          <Link href="/tools" class="button">
            {t("Tools")}
          </Link>
        </div>
      </section>
      {me && <OwnStudies key={me.id} />}
    </main>
  );
}

function GameLinks({ rules }: { rules: Rules }) {
  const { name, title } = rules;
  const link = (href: string, label: string, hint: string) => (
    <li>
      <Link href={href}>
        <strong>{label}</strong> <span class="hint">{hint}</span>
      </Link>
    </li>
  );
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <ul class="plain-list">
        {rules.puzzles &&
          link(`/study/puzzles/${name}`, t("Puzzles"), t("Chosen to suit your rating"))}
        {link(`/study/insights/${name}`, t("Insights"), t("Your statistics, trends and leaks"))}
        {rules.reviews &&
          link(`/study/mistakes/${name}`, t("My mistakes"), t("Drills from your own games"))}
        {link(
          covers[name]?.analysisPath ?? `/analysis/${name}`,
          t("Analysis"),
          t("Try things out with the engine"),
        )}
        {link(`/rules/${name}`, t("Rules"), t("Learn the game"))}
      </ul>
    </section>
  );
}

function OwnStudies() {
  const { games } = useSession();
  const { data, failure } = useFetch(() => api("GET", "/studies"), null);
  if (!failure && !data?.studies.length) return null;
  return (
    <section class="card" aria-label={t("Your studies")}>
      <h2>{t("Your studies")}</h2>
      <Failure>{failure}</Failure>
      <ul class="plain-list">
        {data?.studies.map(({ id, game, title, updated_at }) => (
          <li key={id}>
            <Link href={`/s/${id}`}>
              <bdi>{title || t("Analysis")}</bdi>
            </Link>
            <span class="hint">
              {games.find(({ name }) => name === game)?.title} · {formatDate(updated_at)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
