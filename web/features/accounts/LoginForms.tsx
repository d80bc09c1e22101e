import { api } from "../../api/client";
import { Link, navigate } from "../../app/router";
import { refreshSession, useSession } from "../../app/session";
import { Form, fieldText } from "../../ui/Form";
import { t } from "./locales";
import { Card, GuestWarning, PasswordField } from "./parts";

export function Register() {
  const { me, guests } = useSession();
  const forVisitor = guests
    ? t("You need none to play. An account lets you find your games from any browser.")
    : t("This server takes no guests, so you need one to play.");
  return (
    <Card title={t("Make an account")}>
      <p class="hint">
        {me
          ? t(
              "You are a guest, known only to this browser. An account keeps your games and lets you log in anywhere.",
            )
          : forVisitor}
      </p>
      <Credentials route="/accounts" button={t("Make the account")} name={me?.name} />
    </Card>
  );
}

export function LogIn() {
  const { me, registration } = useSession();
  return (
    <Card title={t("Log in")}>
      {me && <GuestWarning />}
      <Credentials route="/sessions" button={t("Log in")} />
      <p class="hint">
        <Link href="/account/forgot">{t("Forgot your password?")}</Link>
      </p>
      {!registration && (
        <p class="hint">
          {t("Registration is closed here. Ask whoever runs this server for an account.")}
        </p>
      )}
    </Card>
  );
}

/** The screen that sent the visitor to log in, or else the front page. */
function returnPath(): string {
  const next = new URLSearchParams(location.search).get("next");
  return next && /^\/(t\/|imports$|rules\b|tools\b)/.test(next) ? next : "/";
}

interface CredentialsProps {
  route: "/accounts" | "/sessions";
  button: string;
  name?: string;
}

function Credentials({ route, button, name }: CredentialsProps) {
  const session = useSession();
  async function submit(form: FormData): Promise<void> {
    await api("POST", route, {
      body: { name: fieldText(form, "name"), password: fieldText(form, "password") },
    });
    await refreshSession(session);
    navigate(returnPath());
  }
  return (
    <Form button={button} submit={submit}>
      <label class="field">
        {t("Name")}
        <input name="name" required autocomplete="username" defaultValue={name} />
      </label>
      <PasswordField label={t("Password")} isNew={route === "/accounts"} />
    </Form>
  );
}
