import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import { refreshSession, useSession } from "../../app/session";
import { Failure } from "../../ui/Failure";
import { Form, fieldText } from "../../ui/Form";
import { t } from "./locales";
import { Card, PasswordField, Success } from "./parts";

const FIRST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 30_000;

export function EmailSettings() {
  const session = useSession();
  const {
    mail,
    email,
    unconfirmed_email: unconfirmed,
    undeliverable_email: undeliverable,
  } = session;
  const [changing, setChanging] = useState(false);
  const known = email ?? unconfirmed;

  // Mail is sent in the background, so a failure to deliver shows only in a later `GET /me`.
  useEffect(() => {
    if (!unconfirmed) return;
    let timer: ReturnType<typeof setTimeout>;
    function pollAfter(ms: number): void {
      timer = setTimeout(() => {
        pollAfter(Math.min(ms * 1.5, SLOWEST_POLL_MS));
        refreshSession(session).catch(() => {});
      }, ms);
    }
    pollAfter(FIRST_POLL_MS);
    return () => clearTimeout(timer);
  }, [unconfirmed]);

  async function setAddress(form: FormData): Promise<void> {
    await api("PUT", "/me/email", {
      body: { email: fieldText(form, "email"), password: fieldText(form, "password") },
    });
    await refreshSession(session);
    setChanging(false);
  }

  async function removeAddress(): Promise<void> {
    await api("DELETE", "/me/email");
    await refreshSession(session);
  }

  return (
    <Card title={t("E-mail")}>
      {email && <strong translate={false}>{email}</strong>}
      {!mail && (
        <p class="hint">
          {t(
            "This server sends no mail, so no notice will come when it is your turn. If you forget your password, ask whoever runs it.",
          )}
        </p>
      )}
      {mail && !known && (
        <p class="hint">
          {t(
            "With an address you hear when a slow game waits for you, and can reset a forgotten password. Other players never see it.",
          )}
        </p>
      )}
      {mail && email && <NoticeSwitch />}
      {mail && unconfirmed && (
        <Success>
          {t.rich(
            "A link is on its way to {address}. Open it within a day to confirm the address.",
            { address: <strong translate={false}>{unconfirmed}</strong> },
          )}
        </Success>
      )}
      {mail && undeliverable && (
        <Failure>
          {t.rich("The link could not be sent to {address}. Check the address, and try again.", {
            address: <strong translate={false}>{undeliverable}</strong>,
          })}
        </Failure>
      )}
      {mail && (changing || !known) && (
        <Form button={t("Send a link to confirm it")} submit={setAddress}>
          <label class="field">
            {t("Address")}
            <input
              name="email"
              type="email"
              required
              autocomplete="email"
              defaultValue={unconfirmed ?? undeliverable ?? ""}
            />
          </label>
          <PasswordField label={t("Your password")} />
        </Form>
      )}
      {known && (
        <div class="side-by-side">
          {mail && (
            <button type="button" class="button" onClick={() => setChanging(!changing)}>
              {changing ? t("Cancel") : t("Change address")}
            </button>
          )}
          <Form button={t("Remove address")} quiet submit={removeAddress} />
        </div>
      )}
    </Card>
  );
}

function NoticeSwitch() {
  const session = useSession();
  const [requested, setRequested] = useState<boolean | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  async function choose(notices: boolean): Promise<void> {
    setRequested(notices);
    setFailure(null);
    try {
      await api("PUT", "/me/notices", { body: { notices } });
      await refreshSession(session);
    } catch (error) {
      setFailure(errorMessage(error));
    }
    setRequested(null);
  }

  return (
    <>
      <label class="notice-switch">
        <input
          type="checkbox"
          checked={requested ?? session.notices}
          onChange={(event) => choose(event.currentTarget.checked)}
        />
        <span>
          {t("Tell me when it is my turn")}
          <span class="hint">
            {t(
              "One mail for all the games that wait, at most every four hours. Never for a fast clock.",
            )}
          </span>
        </span>
      </label>
      <Failure>{failure}</Failure>
    </>
  );
}
