import type { State } from "../../api";
import { CROSS, Icon } from "../../Icon";
import { useRemembered } from "../../remembered";
import { Link } from "../../router";
import { useVisit, type Visit } from "../../visit";
import { isSlow } from "../terms";

/** Whether a mail will tell the viewer of their turn, and if not, why or how to get one. */
export function MailNote() {
  const visit = useVisit();
  if (visit.notices) return <>A mail tells you when a move has been waiting for you.</>;
  const remedy = remedyFor(visit);
  return (
    <>
      No mail will tell you of your turn
      {remedy ? ". " : `: ${visit.mail ? "that takes an account" : "this server sends none"}.`}
      {remedy && <Link href="/account">{remedy}</Link>}
    </>
  );
}

/** The same as a warning in a slow game, until it is dismissed at this table. */
export function MailWarning({ state }: { state: State }) {
  const { notices } = useVisit();
  const [dismissed, dismiss] = useRemembered(`unmailed.${state.id}`);
  if (notices || dismissed || state.seat === null || !isSlow(state.clock)) return null;
  return (
    <div class="table-note">
      <p>
        <MailNote />
      </p>
      <button type="button" class="icon-button" aria-label="Dismiss" onClick={() => dismiss("yes")}>
        <Icon path={CROSS} />
      </button>
    </div>
  );
}

function remedyFor({ mail, me, registration, email, unconfirmed_email }: Visit): string | null {
  if (!mail) return null;
  if (!me?.account) return registration ? "Make an account, and add an address" : null;
  if (email) return "Switch notices on";
  return unconfirmed_email ? "Confirm your address" : "Add an address";
}
