import "./table.css";
import "./seat.css";
import "./status/status.css";
import "./seating-around.css";
import "./seating-within.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { errorMessage } from "../../api/client";
import { type Refusal, refusalText } from "../../api/refusal";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { useRules, useSession } from "../../app/session";
import { useGame } from "../../app/useGame";
import { t } from "../../i18n/locales";
import { MessagePage, NotFoundPage, NotLoadedPage } from "../../ui/MessagePage";
import { useFlashMessage } from "../../ui/useFlashMessage";
import { Aborted } from "./Aborted";
import { sendCommand } from "./api";
import { ServerLead } from "./clock/serverTime";
import { INITIAL_STREAM_STATE, TableConnection } from "./connection";
import { Table } from "./Table";
import { tableInfoOf } from "./tableInfo";
import { Spoken } from "./text/Announcer";

/** Gathers what a table needs: the connection, and the code of its game. */
export function TablePage({ id }: { id: string }) {
  const visit = useSession();
  const [live, setLive] = useState(INITIAL_STREAM_STATE);
  const [saying, say] = useFlashMessage();
  const connection = useRef<TableConnection | null>(null);
  const loaded = useRef<GameModule | null>(null);

  // A socket is its player's for good, so becoming a guest takes a new one.
  useEffect(() => {
    const opened = new TableConnection(id, {
      onChange: setLive,
      onRefusal: (refusal, view) => say(explain(loaded.current, refusal, view)),
    });
    connection.current = opened;
    return () => opened.close();
  }, [id, visit.me?.id, say]);

  // A record that stops early is replayed like one that is whole.
  const state = live.state?.imported ? { ...live.state, status: "finished" as const } : live.state;
  const game = useGame(state?.game);
  loaded.current = game === "failed" ? null : game;
  const rules = useRules(state?.game);

  if (live.link === "no table") return <NotFoundPage title={t("No such table")} />;
  if (game === "failed") return <NotLoadedPage />;
  if (!state && live.link === "lost") {
    return (
      <MessagePage title={t("No connection")}>
        {live.trouble ?? t("The server does not answer.")} {t("Still trying…")}
      </MessagePage>
    );
  }
  if (!state || !game || !rules) return null;
  if (state.status === "aborted") return <Aborted state={state} live={live} />;

  const command = (name: string) =>
    void sendCommand(state, name).catch((error) => say(errorMessage(error)));
  const sitting = {
    stream: live,
    state,
    rules,
    game,
    info: tableInfoOf(live.view),
    command,
    showMessage: say,
  };
  return (
    <ServerLead.Provider value={live.lead}>
      <Spoken>
        <Table {...{ sitting, saying }} send={(action) => connection.current?.act(action)} />
      </Spoken>
    </ServerLead.Provider>
  );
}

function explain(game: GameModule | null, refusal: Refusal, view: View): string {
  const ofTheGame = ["illegal_action", "malformed"].includes(refusal.code);
  return (ofTheGame && game?.explain?.(refusal, view)) || refusalText(refusal);
}
