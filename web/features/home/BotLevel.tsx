import { useState } from "preact/hooks";
import type { Rules } from "../../api/types";
import { botName, botNote, botsFor, defaultBot, RANDOM_BOT, useSuggestedLevel } from "./levels";
import { t } from "./locales";

interface BotLevelProps {
  name: string;
  rules: Rules;
  /** How many seats the table has. */
  seats: number;
  /** The bot is not the viewer's opponent, so the viewer's results suggest nothing. */
  forOthers?: boolean;
}

/** A form's choice of a bot; see `botFrom`. */
export function BotLevel({ name, rules, seats, forOthers }: BotLevelProps) {
  const [chosen, choose] = useState<string>();
  const suggested = useSuggestedLevel(forOthers ? null : rules);
  const bots = botsFor(rules, seats);
  if (bots.length === 1) return null;
  return (
    <select
      name={name}
      aria-label={t("Level")}
      value={bots.find((bot) => bot === chosen) ?? suggested?.name ?? defaultBot(rules)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {bots.map((bot) => (
        <option key={bot} value={bot}>
          {[botName(rules, bot), botNote(rules, bot, suggested)].filter(Boolean).join(" · ")}
        </option>
      ))}
    </select>
  );
}

export function botFrom(form: FormData, name: string): string {
  return `${form.get(name) ?? RANDOM_BOT}`;
}
