// The screens for links with a secret code. Each waits for a click, because mail scanners and chat
// previews open every link and would use it up.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Link, linkTo, navigate, useTitle } from "../../app/router";
import { refreshSession, useSession } from "../../app/session";
import { Form, fieldText } from "../../ui/Form";
import { CardPage } from "../../ui/MessagePage";
import { t } from "./locales";
import { GuestWarning, PasswordField, Success } from "./parts";

const codeInLink = () => location.hash.slice(1);

function TitledCardPage({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return <CardPage title={title}>{children}</CardPage>;
}

export function ForgotPage() {
  const { mail } = useSession();
  const [asked, setAsked] = useState(false);

  async function ask(form: FormData): Promise<void> {
    await api("POST", "/resets", { body: { name: fieldText(form, "name") } });
    setAsked(true);
  }

  return (
    <TitledCardPage title={t("Forgot your password?")}>
      {!mail && (
        <p>{t("This server sends no mail. Whoever runs it can give you a new password.")}</p>
      )}
      {asked && (
        <Success>
          {t(
            "If that account has a confirmed address, a link is on its way there. It works for an hour.",
          )}
        </Success>
      )}
      {mail && !asked && (
        <Form button={t("Send me a link")} submit={ask}>
          <label class="field">
            {t("Your name or e-mail address")}
            <input name="name" required autocomplete="username" />
          </label>
        </Form>
      )}
      {mail && (
        <p class="hint">
          {t("If you gave no address, ask whoever runs this server for a new password.")}
        </p>
      )}
      <Link href="/account">{t("Back to logging in")}</Link>
    </TitledCardPage>
  );
}

export function ResetPage() {
  const session = useSession();

  async function reset(form: FormData): Promise<void> {
    const body = { code: codeInLink(), password: fieldText(form, "password") };
    await api("POST", "/resets/redeem", { body });
    await refreshSession(session);
    navigate("/", "replace");
  }

  return (
    <TitledCardPage title={t("Choose a new password")}>
      <p>{t("This logs you in here, and ends your other logins and your API tokens.")}</p>
      {session.me && !session.me.account && <GuestWarning />}
      <Form button={t("Set the password")} submit={reset}>
        <PasswordField label={t("New password")} isNew />
      </Form>
      <p class="hint">
        {t.rich("Has the link expired? <link>Ask for another.</link>", {
          link: linkTo("/account/forgot"),
        })}
      </p>
    </TitledCardPage>
  );
}

export function ConfirmPage() {
  const session = useSession();
  const [address, setAddress] = useState<string | null>(null);

  async function confirm(): Promise<void> {
    const { email } = await api("POST", "/email/confirm", { body: { code: codeInLink() } });
    setAddress(email);
    await refreshSession(session);
  }

  return (
    <TitledCardPage title={t("Confirm your address")}>
      {address ? (
        <>
          <Success>
            {t.rich("{address} is confirmed. You will hear there when a slow game waits for you.", {
              address: <strong translate={false}>{address}</strong>,
            })}
          </Success>
          <Link href="/">{t("On to the front page")}</Link>
        </>
      ) : (
        <>
          <p>
            {t("Turn notices, and links to reset your password, will then come to this address.")}
          </p>
          <Form button={t("Confirm")} submit={confirm} />
        </>
      )}
    </TitledCardPage>
  );
}

export function StopPage() {
  const session = useSession();
  const [stopped, setStopped] = useState(false);

  async function stop(): Promise<void> {
    await api("POST", "/notices/stop", { query: { code: codeInLink() } });
    setStopped(true);
    await refreshSession(session);
  }

  return (
    <TitledCardPage title={t("Stop turn notices")}>
      {stopped ? (
        <Success>{t("No more notices will come.")}</Success>
      ) : (
        <>
          <p>
            {t("Your games and their clocks go on, but no mail will say that it is your turn.")}
          </p>
          <Form button={t("Stop the notices")} submit={stop} />
        </>
      )}
      <p class="hint">
        {t.rich("You can switch them on again on <link>your account's page</link>.", {
          link: linkTo("/account"),
        })}
      </p>
    </TitledCardPage>
  );
}

export function LinkPage() {
  const session = useSession();
  useTitle(t("Sign in"));
  async function redeem(): Promise<void> {
    await api("POST", "/sessions", { body: { link: codeInLink() } });
    await refreshSession(session);
    navigate("/", "replace");
  }
  return (
    <CardPage title={t("Carry on here")}>
      <p>{t("This link signs this browser in as the player who made it.")}</p>
      {session.me && !session.me.account && <GuestWarning />}
      <Form button={t("Sign in on this device")} submit={redeem} />
    </CardPage>
  );
}
