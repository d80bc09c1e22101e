import "./study.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { formatNumber } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { Form, fieldText } from "../../ui/Form";
import { t } from "./locales";

interface OwnNamesProps {
  /** The names are fetched again whenever this changes. */
  version?: number;
  onChange?(): void;
  /** Shown once a name has been chosen. */
  children?: ComponentChildren;
}

/** Lets a player say which names in their imported games are theirs. Without any, it shows nothing. */
export function OwnNames({ version, onChange, children }: OwnNamesProps) {
  const { data, reload } = useFetch(() => api("GET", "/me/names"), version);
  // A second tap may come before the first is answered.
  const [chosen, setChosen] = useState<string[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const names = chosen ?? data?.names ?? [];
  if (!data || data.found.length + names.length === 0) return null;

  async function store(wanted: string[]): Promise<void> {
    setChosen(wanted);
    setFailure(null);
    try {
      setChosen((await api("PUT", "/me/names", { body: { names: wanted } })).names);
      reload();
      onChange?.();
    } catch (error) {
      setChosen(null);
      setFailure(errorMessage(error));
    }
  }
  const offered = new Map([
    ...names.map((name) => [name, 0] as const),
    ...data.found.map(({ name, games }) => [name, games] as const),
  ]);
  return (
    <section class="card own-names" aria-label={t("Your names")}>
      <div>
        <h2>{names.length > 0 ? t("Your names") : t("Which of these are you?")}</h2>
        <p class="hint">
          {t(
            "Imported games with your names count in your insights, are reviewed, and open on your seat. Nobody else sees them.",
          )}
        </p>
      </div>
      <div class="button-row">
        {[...offered]
          .sort(([, one], [, other]) => other - one)
          .map(([name, games]) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-pressed={names.includes(name)}
              onClick={() =>
                store(
                  names.includes(name) ? names.filter((other) => other !== name) : [...names, name],
                )
              }
            >
              <bdi translate={false}>{name}</bdi> <span class="hint">{formatNumber(games)}</span>
            </button>
          ))}
      </div>
      <Failure>{failure}</Failure>
      <details>
        <summary>{t("Another name")}</summary>
        <Form
          quiet
          button={t("Add the name")}
          submit={(form) => store([...names, fieldText(form, "name")])}
        >
          <label class="field">
            {t("Exactly as it stands in the games")}
            <input name="name" required autocomplete="off" autocapitalize="off" />
          </label>
        </Form>
      </details>
      {names.length > 0 && children}
    </section>
  );
}
