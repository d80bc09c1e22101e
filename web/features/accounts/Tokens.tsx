import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type ResponseOf } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { formatDate } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { Form, fieldText } from "../../ui/Form";
import { t } from "./locales";
import { Card, Success } from "./parts";

export function Logins() {
  const { data, failure, reload } = useFetch(() => api("GET", "/sessions"), null);
  const items = data?.sessions ?? [];
  async function end(id?: string): Promise<void> {
    const request = id
      ? api("DELETE", "/sessions/{id}", { path: { id } })
      : api("DELETE", "/sessions/others");
    await request.finally(reload);
  }

  const mineFirst = [...items].sort((a, b) => Number(b.current) - Number(a.current));
  return (
    <Card title={t("Where you are logged in")}>
      <Failure>{failure}</Failure>
      <ul class="token-list">
        {mineFirst.map((login) => (
          <Row key={login.id} token={login} title={deviceName(login.device)}>
            {login.current ? (
              <span class="this-browser">{t("This browser")}</span>
            ) : (
              <Form button={t("End [a login]")} quiet submit={() => end(login.id)} />
            )}
          </Row>
        ))}
      </ul>
      {items.length > 1 && <Form button={t("End all other logins")} quiet submit={() => end()} />}
    </Card>
  );
}

/** The server names a browser in English, as in "Firefox on Linux". */
function deviceName(device: string | null): string {
  const [, browser, system] = /^(.+) on (.+)$/.exec(device ?? "") ?? [];
  if (browser && system) return t("{browser} on {system}", { browser, system });
  return device ?? t("A program");
}

export function ApiTokens() {
  const { data, failure, reload } = useFetch(() => api("GET", "/tokens"), null);
  const items = data?.tokens ?? [];
  const [created, setCreated] = useState<ResponseOf<"POST", "/tokens"> | null>(null);
  async function make(form: FormData): Promise<void> {
    setCreated(await api("POST", "/tokens", { body: { name: fieldText(form, "name") } }));
    reload();
  }
  async function end(id: string): Promise<void> {
    await api("DELETE", "/tokens/{id}", { path: { id } }).finally(reload);
  }

  return (
    <Card title={t("API tokens")}>
      <p class="hint">
        {t(
          "A token lets a program of yours play as you, until you revoke it. It cannot change your account.",
        )}
      </p>
      <Failure>{failure}</Failure>
      <ul class="token-list">
        {items.map((token) => (
          <Row key={token.id} token={token} title={token.name}>
            <Form button={t("Revoke")} quiet submit={() => end(token.id)} />
          </Row>
        ))}
      </ul>
      {created && items.some(({ id }) => id === created.id) && (
        <Success>
          {t("Copy the new token now: it is shown only once.")}
          <code class="new-token">{created.token}</code>
        </Success>
      )}
      <div class="one-line">
        <Form key={created?.id} button={t("Make a token")} quiet submit={make}>
          <label class="field">
            {t("What it is for")}
            <input name="name" required autocomplete="off" />
          </label>
        </Form>
      </div>
    </Card>
  );
}

interface RowProps {
  token: Pick<Schemas["ApiToken"], "created_at" | "used_at">;
  title: string;
  children: ComponentChildren;
}

function Row(props: RowProps) {
  const { created_at, used_at } = props.token;
  const day = formatDate(created_at);
  return (
    <li>
      <div>
        <bdi>{props.title}</bdi>
        <p class="hint">
          {used_at === null
            ? t("Since {day}, never used", { day })
            : t("Since {day}, last used {last}", { day, last: formatDate(used_at) })}
        </p>
      </div>
      {props.children}
    </li>
  );
}
