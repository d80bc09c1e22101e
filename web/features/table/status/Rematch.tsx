import { useEffect, useState } from "preact/hooks";
import { api, messageOf, type State } from "../../../api/client";
import { useAnswer } from "../../../api/useFetch";
import { Link, navigate } from "../../../app/router";
import { useVisit } from "../../../app/session";
import { t } from "../../../i18n/locales";
import { joinTable } from "../join";
import { nameOf, type Sitting, sendCommand } from "../liveTable";
import { latestNotice } from "../tableInfo";
import { useTell } from "../text/liveRegion";
import { button } from "./buttons";

const REFRESH = { seen: 3000 };

/** Goes to the table that follows this one, which is made if nobody has asked for it yet. */
export async function playAgain({ state, say }: Sitting): Promise<void> {
  try {
    const next = await api<State>("POST", `/games/${state.id}/rematch`);
    await joinTable(next);
    navigate(`/t/${next.id}`);
  } catch (error) {
    say(messageOf(error));
  }
}

/** What has become of the rematch that somebody asked for. Only its own table knows. */
export function Rematch({ sitting, id }: { sitting: Sitting; id: string }) {
  const { state, affairs, say } = sitting;
  const { me } = useVisit();
  const [settled, setSettled] = useState(false);
  const ask = () => api<State>("GET", `/games/${id}`);
  const { answer: next, again } = useAnswer(ask, settled, settled ? undefined : REFRESH);
  useEffect(() => setSettled(next !== null && next.status !== "waiting"), [next]);
  const kept =
    next?.status !== "aborted" &&
    next?.seats.some(({ invited }) => invited !== null && invited.id === me?.id);
  const asker = latestNotice(affairs, "rematch")?.seat ?? state.seat;

  function wordsOn({ status, ending, seat }: State): string {
    if (status === "aborted")
      return ending === "declined" ? t("The rematch was declined.") : t("The rematch is off.");
    if (!kept) return seat === null ? t("Watch the rematch") : t("Go to the rematch");
    if (asker === null || asker === state.seat) return t("A rematch waits for you");
    return t("{name} offers a rematch", { name: nameOf(state, asker) });
  }
  const words = next ? wordsOn(next) : "";
  const tell = useTell();
  useEffect(() => tell(words), [words]);
  if (!next) return null;

  const decline = () => sendCommand(next, "decline").then(again, (error) => say(messageOf(error)));
  const leads = !kept && next.status !== "aborted";
  return (
    <div class="table-note table-rematch">
      <p>{leads ? <Link href={`/t/${id}`}>{words}</Link> : words}</p>
      {kept && button(t("Accept"), () => playAgain(sitting), "primary")}
      {kept && button(t("Decline"), decline)}
    </div>
  );
}
