import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Rules, TableState } from "../../api/types";
import { navigate } from "../../app/router";
import { ensurePlayer, useSession } from "../../app/session";
import { t } from "../../i18n/locales";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { joinTable } from "../table/join";
import { levelName, levelsOf } from "./OpponentField";

/** Starts a game against bots in two clicks: this button, and a level. */
export function BotGame({ rules }: { rules: Rules }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        {t("Play a bot")}
      </button>
      {open && (
        <Dialog title={rules.title} onClose={() => setOpen(false)}>
          <Levels rules={rules} />
        </Dialog>
      )}
    </>
  );
}

function Levels({ rules }: { rules: Rules }) {
  const visit = useSession();

  async function start(form: FormData): Promise<void> {
    if (!`${form.get("name") ?? ""}`.trim()) form.set("name", t("Guest"));
    await ensurePlayer(visit, form);
    const bots = Array(rules.usual_seats - 1).fill(`bot:${form.get("level")}`);
    const table = await api<TableState>("POST", "/games", {
      game: rules.name,
      seats: ["host", ...bots],
    });
    await joinTable(table);
    navigate(`/t/${table.id}`);
  }

  const levels = levelsOf(rules.bots).map((level) => [level, levelName(level)] as const);
  return (
    <Form button={{ name: "level", choices: levels }} submit={start}>
      {!visit.me && visit.guests && (
        <label class="field">
          {t("A name, if you like")}
          <input name="name" autocomplete="nickname" placeholder={t("Guest")} />
        </label>
      )}
      <p>{t("No clock and no rating. How well should the bot play?")}</p>
    </Form>
  );
}
