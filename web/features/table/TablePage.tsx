import "./table.css";
import "./seat.css";
import "./status/status.css";
import "./seating-around.css";
import "./seating-within.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../api/client";
import { Connection, NOTHING_YET } from "../../api/connection";
import { type Refusal, refusalText } from "../../api/refusal";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { useVisit } from "../../app/session";
import { useGame } from "../../app/useGame";
import { t } from "../../i18n/locales";
import { Notice } from "../../ui/MessagePage";
import { useSaying } from "../../ui/useFlashMessage";
import { Aborted } from "./Aborted";
import { ServerLead } from "./clock/serverTime";
import { sendCommand } from "./liveTable";
import { Table } from "./Table";
import { affairsOf } from "./tableInfo";
import { Spoken } from "./text/Announcer";

/** Gathers what a table needs: the connection, and the code of its game. */
export function TablePage({ id }: { id: string }) {
  const visit = useVisit();
  const [live, setLive] = useState(NOTHING_YET);
  const [saying, say] = useSaying();
  const connection = useRef<Connection | null>(null);
  const loaded = useRef<GameModule | null>(null);

  // A socket is its player's for good, so becoming a guest takes a new one.
  useEffect(() => {
    const opened = new Connection(id, {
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
  const rules = visit.games.find(({ name }) => name === state?.game);

  if (live.link === "no table") {
    return <Notice title={t("No such table")}>{t("Check that you have the whole link.")}</Notice>;
  }
  if (game === "failed") {
    return <Notice title={t("The game did not load")}>{t("Reload the page to try again.")}</Notice>;
  }
  if (!state && live.link === "lost") {
    return (
      <Notice title={t("No connection")}>
        {live.trouble ?? t("The server does not answer.")} {t("Still trying…")}
      </Notice>
    );
  }
  if (!state || !game || !rules) return null;
  if (state.status === "aborted") return <Aborted state={state} live={live} />;

  const command = (name: string) =>
    void sendCommand(state, name).catch((error) => say(messageOf(error)));
  const sitting = { live, state, rules, game, affairs: affairsOf(live.view), command, say };
  return (
    <ServerLead.Provider value={live.lead}>
      <Spoken>
        <Table {...{ sitting, saying }} send={(action) => connection.current?.act(action)} />
      </Spoken>
    </ServerLead.Provider>
  );
}

function explain(game: GameModule | null, refusal: Refusal, view: View): string {
  const ofTheGame = ["illegal_action", "malformed"].includes(refusal.code) && refusal.message;
  return (ofTheGame && game?.explain?.(refusal, view)) || refusalText(refusal);
}
