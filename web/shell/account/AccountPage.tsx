import { useState } from "preact/hooks";
import { api } from "../api";
import { Form } from "../Form";
import { navigate, useTitle } from "../router";
import { ShareLink } from "../ShareLink";
import { signIn, useVisit } from "../visit";

export function AccountPage() {
  const visit = useVisit();
  const { me } = visit;
  useTitle("Account");

  async function logOut(): Promise<void> {
    await api("DELETE", "/sessions/current");
    visit.setMe(null);
    navigate("/");
  }

  return (
    <main class="sheet narrow">
      <h1>{me ? <bdi>{me.name}</bdi> : "Welcome"}</h1>
      {!me && <LogIn />}
      {!me?.account && <Register />}
      {me && <OtherDevice />}
      {me && !me.account && <LogIn />}
      {me?.account && <Form button="Log out" quiet submit={logOut} />}
    </main>
  );
}

function Register() {
  const { me } = useVisit();
  return (
    <section class="card" aria-label="Make an account">
      <h2>Make an account</h2>
      <p class="hint">
        {me
          ? "You are a guest, known only to this browser. An account keeps your games and lets you log in anywhere."
          : "You need none to play. An account lets you find your games from any browser."}
      </p>
      <Credentials route="/accounts" button="Make the account" name={me?.name} />
    </section>
  );
}

function LogIn() {
  const { me } = useVisit();
  return (
    <section class="card" aria-label="Log in">
      <h2>Log in</h2>
      {me && <GuestWarning />}
      <Credentials route="/sessions" button="Log in" />
    </section>
  );
}

export function GuestWarning() {
  return (
    <p class="hint">
      This browser will forget the guest that you are now, and with it the way to that guest's
      games. To keep them, make an account first.
    </p>
  );
}

function Credentials({ route, button, name }: { route: string; button: string; name?: string }) {
  const visit = useVisit();
  const isNew = route === "/accounts";
  async function submit(form: FormData): Promise<void> {
    await signIn(visit, route, { name: form.get("name"), password: form.get("password") });
    navigate("/");
  }
  return (
    <Form button={button} submit={submit}>
      <label class="field">
        Name
        <input name="name" required autocomplete="username" defaultValue={name} />
      </label>
      <label class="field">
        {isNew ? "Password, 8 characters or more" : "Password"}
        <input
          name="password"
          type="password"
          required
          autocomplete={isNew ? "new-password" : "current-password"}
        />
      </label>
    </Form>
  );
}

function OtherDevice() {
  const [url, setUrl] = useState<string | null>(null);
  const makeLink = async () => setUrl((await api<{ url: string }>("POST", "/links")).url);
  return (
    <section class="card">
      <h2>Play on another device</h2>
      <p class="hint">
        Whoever opens this link is signed in as you, so keep it to yourself. It works once, within
        15 minutes.
      </p>
      {url && <ShareLink key={url} url={url} label="Sign-in link" />}
      <Form button={url ? "Make another link" : "Make a link"} quiet submit={makeLink} />
    </section>
  );
}
