import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Form, fieldLines } from "../../ui/Form";
import { t } from "./locales";

export function Enrolment() {
  const [accounts, setAccounts] = useState<Schemas["NewPassword"][] | null>(null);
  async function enrol(form: FormData): Promise<void> {
    setAccounts(
      (await api("POST", "/admin/players", { body: { names: fieldLines(form, "names") } }))
        .accounts,
    );
  }
  if (!accounts) {
    return (
      <section class="card">
        <Form button={t("Make the accounts")} submit={enrol}>
          <label class="field">
            {t("Names, one on each line")}
            <textarea name="names" rows={8} required />
            <span class="hint">
              {t("You can paste them from a spreadsheet, without its headings.")}
            </span>
          </label>
        </Form>
      </section>
    );
  }
  return (
    <section class="card">
      <p role="status" class="not-printed">
        {t("These passwords are shown only now. Print them, or write them down.")}
      </p>
      <ul class="plain-list">
        {accounts.map(({ id, name, password }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <code>{password}</code>
          </li>
        ))}
      </ul>
      <button type="button" class="button primary not-printed" onClick={() => print()}>
        {t("Print")}
      </button>
    </section>
  );
}
