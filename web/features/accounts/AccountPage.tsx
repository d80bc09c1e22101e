import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Player } from "../../api/types";
import { Link, navigate, useTitle } from "../../app/router";
import { refreshSession, useSession } from "../../app/session";
import { Form, fieldText } from "../../ui/Form";
import { ShareLink } from "../../ui/ShareLink";
import { NotificationSetting } from "../notifications/NotificationSetting";
import { VacationSwitch } from "../vacation/VacationSwitch";
import { EmailSettings } from "./EmailSettings";
import { LogIn, Register } from "./LoginForms";
import { t } from "./locales";
import { Card, PasswordField, Success } from "./parts";
import { ApiTokens, Logins } from "./Tokens";

export function AccountPage() {
  const session = useSession();
  useTitle(t("Account"));
  // A link in a mail opens another tab, and may change what this one shows.
  useEffect(() => {
    const reload = () => void refreshSession(session).catch(() => {});
    reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);

  if (session.me) return <Settings key={session.me.id} me={session.me} />;
  return (
    <main class="sheet narrow">
      <h1>{t("Welcome")}</h1>
      <LogIn />
      {session.registration && <Register />}
    </main>
  );
}

function Settings({ me }: { me: Player }) {
  const session = useSession();
  const [passwordChanges, setPasswordChanges] = useState(0);

  async function logOut(): Promise<void> {
    await api("DELETE", "/sessions/current");
    navigate("/");
    await refreshSession(session);
  }

  return (
    <main class="sheet account">
      <header>
        <h1>
          <bdi>{me.name}</bdi>
        </h1>
        {session.admin && (
          <Link href="/admin" class="button">
            {t("Run the club")}
          </Link>
        )}
        {me.account && <Form button={t("Log out")} quiet submit={logOut} />}
      </header>
      <div>
        {me.account && <EmailSettings />}
        {me.account && (
          <Password
            name={me.name}
            changes={passwordChanges}
            onChange={() => setPasswordChanges(passwordChanges + 1)}
          />
        )}
        {!me.account && session.registration && <Register />}
        {!me.account && <LogIn />}
      </div>
      <div>
        <Card title={t("Notifications in this browser")}>
          <NotificationSetting />
        </Card>
        <Card title={t("Vacation")}>
          <VacationSwitch />
        </Card>
        <OtherDevice />
        <Logins key={passwordChanges} />
        <ApiTokens />
        <Deletion me={me} />
      </div>
    </main>
  );
}

function Password(props: { name: string; changes: number; onChange(): void }) {
  const session = useSession();
  async function change(form: FormData): Promise<void> {
    await api("PUT", "/me/password", {
      body: {
        password: fieldText(form, "password"),
        new_password: fieldText(form, "new_password"),
      },
    });
    props.onChange();
    // A change of password also cancels any pending link to confirm an address.
    await refreshSession(session);
  }
  return (
    <Card title={t("Password")}>
      {props.changes > 0 && (
        <Success>{t("Your password is changed, and your other logins have ended.")}</Success>
      )}
      <Form key={props.changes} button={t("Change the password")} quiet submit={change}>
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autocomplete="username" value={props.name} />
        <PasswordField label={t("Current password")} />
        <PasswordField label={t("New password")} name="new_password" isNew />
      </Form>
    </Card>
  );
}

function OtherDevice() {
  const [url, setUrl] = useState<string | null>(null);
  const makeLink = async () => setUrl((await api("POST", "/links")).url);
  return (
    <Card title={t("Play on another device")}>
      <p class="hint">
        {t(
          "Whoever opens this link is signed in as you, so keep it to yourself. It works once, within 15 minutes.",
        )}
      </p>
      {url && <ShareLink key={url} url={url} label={t("Sign-in link")} />}
      <Form button={url ? t("Make another link") : t("Make a link")} quiet submit={makeLink} />
    </Card>
  );
}

function Deletion({ me }: { me: Player }) {
  const session = useSession();
  async function deleteAccount(form: FormData): Promise<void> {
    await api("POST", "/me/delete", {
      body: me.account ? { password: fieldText(form, "password") } : {},
    });
    navigate("/");
    await refreshSession(session);
  }
  return (
    <details class="card deletion">
      <summary>{me.account ? t("Delete this account") : t("Delete this guest")}</summary>
      <Form button={t("Delete for good")} danger submit={deleteAccount}>
        <p>
          {t(
            "You resign the games that you are playing. Your games stay for the other players, with “Former player” in place of your name. Your imported games, your studies and your puzzle ratings are removed. This cannot be undone.",
          )}
        </p>
        {me.account && <PasswordField label={t("Your password")} />}
      </Form>
    </details>
  );
}
