import "./table.css";
import "./seat.css";
import "./status/status.css";
import "./seating-around.css";
import "./seating-within.css";
import "./small-screen.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { errorMessage } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import type { GameModule } from "../../app/game";
import { useRules, useSession } from "../../app/session";
import { useGame } from "../../app/useGame";
import { MessagePage, NotFoundPage, NotLoadedPage } from "../../ui/MessagePage";
import { useFlashMessage } from "../../ui/useFlashMessage";
import { Aborted } from "./Aborted";
import { fetchOwnSeat, sendCommand } from "./api";
import { ServerTimeOffset } from "./clock/serverTime";
import { INITIAL_STREAM_STATE, TableConnection } from "./connection";
import { explainRefusal } from "./explain";
import { t } from "./locales";
import { Table } from "./Table";
import { tableInfoOf } from "./tableInfo";
import { AnnounceProvider } from "./text/Announcer";

/** Connects to a table and loads its game's module. */
export function TablePage({ id }: { id: string }) {
  const session = useSession();
  const [stream, setStream] = useState(INITIAL_STREAM_STATE);
  const [flashMessage, showMessage] = useFlashMessage();
  const connection = useRef<TableConnection | null>(null);
  const loaded = useRef<GameModule | null>(null);

  // A socket keeps the login that opened it, so a change of player needs a new one.
  useEffect(() => {
    const opened = new TableConnection(id, {
      onChange: setStream,
      onRefusal: (refusal, view, actions = []) =>
        showMessage(explainRefusal(loaded.current, refusal, view, actions)),
    });
    connection.current = opened;
    return () => opened.close();
  }, [id, session.me?.id, showMessage]);

  // An imported record that stops early is replayed like a finished game.
  const state = stream.state?.imported
    ? { ...stream.state, status: "finished" as const }
    : stream.state;
  const game = useGame(state?.game);
  loaded.current = game === "failed" ? null : game;
  const rules = useRules(state?.game);
  const asksForSeat = Boolean(state?.imported && session.me);
  const { data: importedSeat } = useFetch(
    async () => (asksForSeat ? fetchOwnSeat(id) : null),
    asksForSeat && session.me?.id,
  );

  if (stream.link === "no table") return <NotFoundPage title={t("No such table")} />;
  if (game === "failed") return <NotLoadedPage />;
  if (!state && stream.link === "lost") {
    return (
      <MessagePage title={t("No connection")}>
        {stream.retryError ?? t("The server does not answer.")} {t("Still trying…")}
      </MessagePage>
    );
  }
  if (!state || !game || !rules) return null;
  if (state.status === "aborted") return <Aborted state={state} stream={stream} />;

  const command = (name: string) =>
    void sendCommand(state, name).catch((error) => showMessage(errorMessage(error)));
  const table = {
    stream,
    state,
    rules,
    game,
    importedSeat,
    info: tableInfoOf(stream.view),
    command,
    showMessage,
  };
  return (
    <ServerTimeOffset.Provider value={stream.serverTimeOffset}>
      <AnnounceProvider>
        <Table {...{ table, flashMessage }} send={(action) => connection.current?.act(action)} />
      </AnnounceProvider>
    </ServerTimeOffset.Provider>
  );
}
