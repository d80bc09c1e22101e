import "./bot-game.css";
import { useState } from "preact/hooks";
import type { Rules } from "../../api/types";
import { ensurePlayer, useSession } from "../../app/session";
import { DialogButton } from "../../ui/Dialog";
import { Form, fieldText } from "../../ui/Form";
import { startTable } from "../table/join";
import {
  botName,
  botNote,
  botsFor,
  defaultBot,
  findLevel,
  hasOnlyNumber,
  useSuggestedLevel,
} from "./levels";
import { t } from "./locales";

/** Starts a game against bots in two clicks: this button, and a level. */
export function BotGame({ rules }: { rules: Rules }) {
  return (
    <DialogButton label={t("Play a bot")} class="button primary" title={rules.title}>
      <Levels rules={rules} />
    </DialogButton>
  );
}

/** At first it shows only the levels that have a name, and the suggested one. */
function Levels({ rules }: { rules: Rules }) {
  const session = useSession();
  const suggested = useSuggestedLevel(rules);
  const [showsAll, showAll] = useState(false);

  async function start(form: FormData): Promise<void> {
    if (!fieldText(form, "name").trim()) form.set("name", t("Guest"));
    await ensurePlayer(session, form);
    const opponents = Array(rules.usual_seats - 1).fill(`bot:${form.get("level")}`);
    await startTable({ game: rules.name, seats: ["host", ...opponents] });
  }

  // Buttons that came before the suggestion would move under the finger.
  if (suggested === undefined) return null;
  const bots = botsFor(rules, rules.usual_seats);
  const main = suggested?.name ?? defaultBot(rules);
  const few = bots.filter((bot) => {
    const level = findLevel(rules, bot);
    return !level || !hasOnlyNumber(level) || bot === main;
  });
  const choices = (showsAll ? bots : few).map((bot) => {
    const note = botNote(rules, bot, suggested);
    const label = (
      <>
        {botName(rules, bot)}
        {note && (
          <>
            {" "}
            <small>{note}</small>
          </>
        )}
      </>
    );
    return [bot, label] as const;
  });
  return (
    <div class="bot-game" data-all={showsAll || undefined}>
      <Form button={{ name: "level", choices, main }} submit={start}>
        {!session.me && session.guests && (
          <label class="field">
            {t("A name, if you like")}
            <input name="name" autocomplete="nickname" placeholder={t("Guest")} />
          </label>
        )}
        <p>{t("No clock and no rating. How well should the bot play?")}</p>
      </Form>
      {few.length < bots.length && (
        <button
          type="button"
          class="button"
          aria-expanded={showsAll}
          onClick={() => showAll(!showsAll)}
        >
          {showsAll ? t("Fewer levels") : t("All levels")}
        </button>
      )}
    </div>
  );
}
