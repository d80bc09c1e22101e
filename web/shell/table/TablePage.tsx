import "./table.css";
import "./around.css";
import "./within.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../loading";
import { Notice } from "../Notice";
import { useSaying } from "../saying";
import { useVisit } from "../visit";
import { Connection, NOTHING_YET } from "./connection";
import { Table } from "./Table";

/** Gathers what a table needs: the connection, and the code of its game. */
export function TablePage({ id }: { id: string }) {
  const visit = useVisit();
  const [live, setLive] = useState(NOTHING_YET);
  const [saying, say] = useSaying();
  const connection = useRef<Connection | null>(null);

  // A socket is its player's for good, so becoming a guest takes a new one.
  useEffect(() => {
    const opened = new Connection(id, { onChange: setLive, onRefusal: say });
    connection.current = opened;
    return () => opened.close();
  }, [id, visit.me?.id, say]);

  const { state } = live;
  const game = useGame(state?.game);
  const rules = visit.games.find(({ name }) => name === state?.game);

  if (live.link === "no table") {
    return <Notice title="No such table">Check that you have the whole link.</Notice>;
  }
  if (game === "failed") {
    return <Notice title="The game did not load">Reload the page to try again.</Notice>;
  }
  if (!state && live.link === "lost") {
    return (
      <Notice title="No connection">
        {live.trouble ?? "The server does not answer."} Still trying…
      </Notice>
    );
  }
  if (!state || !game || !rules) return null;
  if (state.status === "aborted") {
    return <Notice title="Table cancelled">This game was called off before it began.</Notice>;
  }

  function act(action: string): void {
    say(null);
    connection.current?.act(action);
  }
  return <Table {...{ live, state, rules, game, act, saying, say }} />;
}
