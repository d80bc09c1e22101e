import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { Link, useTitle } from "../../app/router";
import { useSession } from "../../app/session";
import { formatDate, formatTime } from "../../i18n/format";
import { DialogButton } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Form } from "../../ui/Form";
import { MessagePage } from "../../ui/MessagePage";
import { GameRow, Names } from "../lobby/GameRow";
import { Pager } from "../players/Pager";
import { Enrolment } from "./Enrolment";
import { t } from "./locales";
import { Members } from "./Members";

export function AdminPage({ tab }: { tab: string }) {
  const { admin } = useSession();
  useTitle(t("Run the club"));
  if (!admin)
    return (
      <MessagePage title={t("Run the club")}>
        {t("This page is for the club's administrators.")}
      </MessagePage>
    );
  const tabs = [
    ["", t("Players"), Members],
    ["class", t("Enrol a class"), Enrolment],
    ["tables", t("Tables"), OpenTables],
    ["log", t("Log"), AdminLog],
  ] as const;
  const [shown, , Content] = tabs.find(([name]) => name === tab) ?? tabs[0];
  return (
    <main class="sheet tournament">
      <h1 class="not-printed">{t("Run the club")}</h1>
      <nav class="game-tabs not-printed" aria-label={t("Run the club")}>
        {tabs.map(([name, title]) => (
          <Link key={name} href={`/admin/${name}`} current={name === shown}>
            {title}
          </Link>
        ))}
      </nav>
      <Content />
      <p class="hint not-printed">
        {t(
          "To remove a chat message, press Remove beside it. Everything that you do here is logged.",
        )}
      </p>
    </main>
  );
}

interface PagedProps<Page> {
  load(offset: number): Promise<Page>;
  children(page: Page, reload: () => void): ComponentChildren;
}

function Paged<Page extends { more: boolean }>({ load, children }: PagedProps<Page>) {
  const [offset, setOffset] = useState(0);
  const { data, failure, reload } = useFetch(() => load(offset), offset);
  return (
    <section class="card" aria-busy={!data && !failure}>
      <Failure>{failure}</Failure>
      <ul class="plain-list">{data && children(data, reload)}</ul>
      <Pager
        offset={offset}
        more={data?.more ?? false}
        names={[t("Newer"), t("Older")]}
        onTurn={setOffset}
      />
    </section>
  );
}

function OpenTables() {
  return (
    <Paged load={(offset) => api("GET", "/admin/games", { query: { offset } })}>
      {({ games }, reload) =>
        games.length === 0 ? (
          <li class="hint">{t("No table is open.")}</li>
        ) : (
          games.map((game) => (
            <li key={game.id}>
              <GameRow
                game={game}
                title={<Names seats={game.seats} otherwise={t("An empty table")} />}
                notes={[formatDate(game.created_at)]}
              />
              <DialogButton label={t("Abort")}>
                <Form
                  button={t("End it without a result")}
                  danger
                  submit={() =>
                    api("POST", "/admin/games/{id}/abort", { path: { id: game.id } }).then(reload)
                  }
                />
              </DialogButton>
            </li>
          ))
        )
      }
    </Paged>
  );
}

function AdminLog() {
  const titles: Record<string, string> = {
    appoint: t("Made an administrator"),
    dismiss: t("No longer an administrator"),
    enrol: t("Enrolled"),
    rename: t("Renamed"),
    reset_password: t("Password reset"),
    ban: t("Banned"),
    unban: t("Ban lifted"),
    remove_message: t("Message removed"),
    abort: t("Table aborted"),
  };
  return (
    <Paged load={(offset) => api("GET", "/admin/log", { query: { offset } })}>
      {({ acts }) =>
        acts.map(({ at, by, act, player, detail }, index) => (
          <li key={index}>
            <span>
              <strong>{titles[act]}</strong> <bdi>{player}</bdi>
              {detail && <bdi class="hint">{detail}</bdi>}
              <span class="hint">
                {formatTime(at)} · <bdi>{by ?? t("The operator")}</bdi>
              </span>
            </span>
          </li>
        ))
      }
    </Paged>
  );
}
