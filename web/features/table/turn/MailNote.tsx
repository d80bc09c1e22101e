import type { TableState } from "../../../api/types";
import { Link } from "../../../app/router";
import { type Session, useSession } from "../../../app/session";
import { CROSS, IconButton } from "../../../ui/Icon";
import { usePreference } from "../../../ui/preferences";
import { usePushState } from "../../notifications/push";
import { t } from "../locales";

/** Whether a mail will tell the viewer of their turn, and if not, why or how to get one. */
export function MailNote() {
  const session = useSession();
  if (session.notices) return <>{t("A mail tells you when a move has been waiting for you.")}</>;
  const advice = adviceFor(session);
  if (!session.mail) return <>{t("No mail will tell you of your turn: this server sends none.")}</>;
  if (!advice) return <>{t("No mail will tell you of your turn: that takes an account.")}</>;
  return (
    <>
      {t("No mail will tell you of your turn.")} <Link href="/account">{advice}</Link>
    </>
  );
}

/** The same as a warning in a slow game without push notices, until it is dismissed at this table. */
export function MailWarning({ state }: { state: TableState }) {
  const { notices } = useSession();
  const [dismissed, dismiss] = usePreference(`unmailed.${state.id}`);
  const isPushed = usePushState() === "on";
  if (notices || isPushed || dismissed || state.seat === null || !state.slow) return null;
  return (
    <div class="table-note">
      <p>
        <MailNote />
      </p>
      <IconButton path={CROSS} label={t("Dismiss")} onClick={() => dismiss("yes")} />
    </div>
  );
}

function adviceFor({ me, registration, email, unconfirmed_email }: Session): string | null {
  if (!me?.account) return registration ? t("Make an account, and add an address") : null;
  if (email) return t("Switch notices on");
  return unconfirmed_email ? t("Confirm your address") : t("Add an address");
}
