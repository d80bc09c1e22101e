import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import { formatDate } from "../../i18n/format";
import { t } from "../../i18n/locales";
import { Form } from "../../ui/Form";
import { Card, Success } from "./parts";

interface Token {
  id: string;
  created_at: number;
  used_at: number | null;
}

interface Login extends Token {
  device: string | null;
  current: boolean;
}

interface ApiToken extends Token {
  name: string;
}

/** The list at `/NAME`, whose items are ended at `/NAME/ID`. */
function useList<Item>(name: "sessions" | "tokens") {
  const [items, setItems] = useState<Item[]>([]);
  const [failure, setFailure] = useState<string | null>(null);

  async function load(): Promise<void> {
    try {
      setItems((await api<Record<typeof name, Item[]>>("GET", `/${name}`))[name]);
      setFailure(null);
    } catch (error) {
      setFailure(errorMessage(error));
    }
  }

  async function end(id: string): Promise<void> {
    await api("DELETE", `/${name}/${id}`).finally(load);
  }

  useEffect(() => void load(), []);
  const trouble = failure && (
    <p class="failure" role="alert">
      {failure}
    </p>
  );
  return { items, trouble, load, end };
}

export function Logins() {
  const { items, trouble, end } = useList<Login>("sessions");
  const mineFirst = [...items].sort((a, b) => Number(b.current) - Number(a.current));
  return (
    <Card title={t("Where you are logged in")}>
      {trouble}
      <ul class="token-list">
        {mineFirst.map((login) => (
          <Row key={login.id} token={login} title={login.device ?? t("A program")}>
            {login.current ? (
              <span class="this-browser">{t("This browser")}</span>
            ) : (
              <Form button={t("End [a login]")} quiet submit={() => end(login.id)} />
            )}
          </Row>
        ))}
      </ul>
      {items.length > 1 && (
        <Form button={t("End all other logins")} quiet submit={() => end("others")} />
      )}
    </Card>
  );
}

export function ApiTokens() {
  const { items, trouble, load, end } = useList<ApiToken>("tokens");
  const [fresh, setFresh] = useState<{ id: string; token: string } | null>(null);

  async function make(form: FormData): Promise<void> {
    setFresh(await api("POST", "/tokens", Object.fromEntries(form)));
    await load();
  }

  return (
    <Card title={t("API tokens")}>
      <p class="hint">
        {t(
          "A token lets a program of yours play as you, until you revoke it. It cannot change your account.",
        )}
      </p>
      {trouble}
      <ul class="token-list">
        {items.map((token) => (
          <Row key={token.id} token={token} title={token.name}>
            <Form button={t("Revoke")} quiet submit={() => end(token.id)} />
          </Row>
        ))}
      </ul>
      {fresh && items.some(({ id }) => id === fresh.id) && (
        <Success>
          {t("Copy the new token now: it is shown only once.")}
          <code class="new-token">{fresh.token}</code>
        </Success>
      )}
      <div class="one-line">
        <Form key={fresh?.id} button={t("Make a token")} quiet submit={make}>
          <label class="field">
            {t("What it is for")}
            <input name="name" required autocomplete="off" />
          </label>
        </Form>
      </div>
    </Card>
  );
}

function Row(props: { token: Token; title: string; children: ComponentChildren }) {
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
