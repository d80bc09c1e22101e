import type { TableState } from "../../api/types";
import { Link, useTitle } from "../../app/router";
import { Chat } from "../chat/Chat";
import type { StreamState } from "./connection";
import { t } from "./locales";
import { abortLine } from "./status/ending";
import { tableInfoOf } from "./tableInfo";

/** Says why a table was aborted. Its chat stays open. */
export function Aborted({ state, stream }: { state: TableState; stream: StreamState }) {
  const { headline, detail } = abortLine(state);
  const { tournament } = tableInfoOf(stream.view);
  useTitle(headline);
  return (
    <main class="sheet narrow">
      <section class="card">
        <h1>{headline}</h1>
        <p role="alert">{detail}</p>
        {tournament ? (
          <Link href={`/tournaments/${tournament}`}>{t("Back to the tournament")}</Link>
        ) : (
          <Link href="/">{t("Back to the front page")}</Link>
        )}
      </section>
      <section class="card table-aborted-chat">
        <h2>{t("Chat")}</h2>
        <Chat room={state.id} pushed={stream.chat} epoch={stream.connections + stream.removals} />
      </section>
    </main>
  );
}
