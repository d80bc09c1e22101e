import { navigate, useTitle } from "../../app/router";
import { signIn, useSession } from "../../app/session";
import { t } from "../../i18n/locales";
import { Form } from "../../ui/Form";
import { GuestWarning } from "./parts";

/** Waits for a click, so that a chat's preview of the link does not use it up. */
export function LinkPage() {
  const visit = useSession();
  useTitle(t("Sign in"));

  async function redeem(): Promise<void> {
    await signIn(visit, "/sessions", { link: location.hash.slice(1) });
    navigate("/", "replace");
  }

  return (
    <main class="sheet narrow">
      <section class="card">
        <h1>{t("Carry on here")}</h1>
        <p>{t("This link signs this browser in as the player who made it.")}</p>
        {visit.me && !visit.me.account && <GuestWarning />}
        <Form button={t("Sign in on this device")} submit={redeem} />
      </section>
    </main>
  );
}
