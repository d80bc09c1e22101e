import { useEffect, useState } from "preact/hooks";
import { api, messageOf, type State } from "../api";
import { useAnswer } from "../asking";
import { joinTable } from "../deal";
import { t } from "../phrases";
import { Link, navigate } from "../router";
import { useVisit } from "../visit";
import { latestNotice } from "./affairs";
import { button } from "./buttons";
import { nameOf, type Sitting, sendCommand } from "./sitting";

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
  if (!next) return null;

  const decline = () => sendCommand(next, "decline").then(again, (error) => say(messageOf(error)));
  const asker = latestNotice(affairs, "rematch")?.seat ?? state.seat;
  const kept = next.seats.some(({ invited }) => invited !== null && invited.id === me?.id);

  function content() {
    if (next?.status === "aborted")
      return (
        <p>
          {next.ending === "declined" ? t("The rematch was declined.") : t("The rematch is off.")}
        </p>
      );
    if (!kept) {
      return (
        <p>
          <Link href={`/t/${id}`}>
            {next?.seat === null ? t("Watch the rematch") : t("Go to the rematch")}
          </Link>
        </p>
      );
    }
    const own = asker === null || asker === state.seat;
    return (
      <>
        <p>
          {own
            ? t("A rematch waits for you")
            : t("{name} offers a rematch", { name: nameOf(state, asker) })}
        </p>
        {button(t("Accept"), () => playAgain(sitting), "primary")}
        {button(t("Decline"), decline)}
      </>
    );
  }
  return (
    <div class="table-note table-rematch" aria-live="polite">
      {content()}
    </div>
  );
}
