import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../../api/client";
import type { TableState } from "../../../api/types";
import { useFetch } from "../../../api/useFetch";
import { Link } from "../../../app/router";
import { useSession } from "../../../app/session";
import { fetchTable, sendCommand } from "../api";
import { joinAndOpen } from "../join";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { nameOf, seatKeptFor } from "../seats";
import { latestNotice } from "../tableInfo";
import { useAnnounce } from "../text/liveRegion";
import { button } from "./buttons";

const REFRESH = { visible: 3000 };

/** Joins the rematch. The server creates its table if nobody has asked for it yet. */
export async function playAgain({ state, showMessage }: LiveTable): Promise<void> {
  try {
    await joinAndOpen(await api("POST", "/games/{id}/rematch", { path: { id: state.id } }));
  } catch (error) {
    showMessage(errorMessage(error));
  }
}

/** The state of a rematch that somebody has offered. It is polled from the rematch's own table. */
export function Rematch({ table, id }: { table: LiveTable; id: string }) {
  const { state, info, showMessage } = table;
  const { me } = useSession();
  const [settled, setSettled] = useState(false);

  const { data: next, reload } = useFetch(
    () => fetchTable(id),
    settled,
    settled ? undefined : REFRESH,
  );
  useEffect(() => setSettled(next !== null && next.status !== "waiting"), [next]);
  const kept = next && next.status !== "aborted" && seatKeptFor(next, me);
  const proposer = latestNotice(info, "rematch")?.seat ?? state.seat;

  function statusText({ status, ending, seat }: TableState): string {
    if (status === "aborted")
      return ending === "declined" ? t("The rematch was declined.") : t("The rematch is off.");
    if (!kept) return seat === null ? t("Watch the rematch") : t("Go to the rematch");
    if (proposer === null || proposer === state.seat) return t("A rematch waits for you");
    return t("{name} offers a rematch", { name: nameOf(state, proposer) });
  }
  const text = next ? statusText(next) : "";
  const announce = useAnnounce();
  useEffect(() => announce(text), [text]);
  if (!next) return null;

  const decline = () =>
    sendCommand(next, "decline").then(reload, (error) => showMessage(errorMessage(error)));
  const isLink = !kept && next.status !== "aborted";
  return (
    <div class="table-note table-rematch">
      <p>{isLink ? <Link href={`/t/${id}`}>{text}</Link> : text}</p>
      {kept && button(t("Accept"), () => playAgain(table), "primary")}
      {kept && button(t("Decline"), decline)}
      {next.status === "aborted" &&
        state.seat !== null &&
        button(t("Offer it again"), () => playAgain(table))}
    </div>
  );
}
