import { useState } from "preact/hooks";
import type { Rules } from "../../api/types";
import { Choice } from "../../ui/Form";
import { BotLevel, botFrom } from "./BotLevel";
import { ChallengedField } from "./ChallengedField";
import { t } from "./locales";

interface OpponentProps {
  /** The opponent's number, counted from 1. */
  number: number;
  legend: string;
  rules: Rules;
  /** How many seats the table has. */
  seats: number;
  /** The name that is filled in at the start. */
  challenged?: string | null;
  /** The initial choice if `challenged` is null. */
  usual?: "open" | "bot";
}

/** An opponent's seat: open to anybody with the link, a named account, a bot or a local player. */
export function OpponentField({
  number,
  legend,
  rules,
  seats,
  challenged = null,
  usual = "open",
}: OpponentProps) {
  const initial = challenged === null ? usual : "player";
  const [kind, setKind] = useState(initial);
  return (
    <Choice
      legend={legend}
      name={`opponent ${number}`}
      choices={[
        ["open", t("A friend")],
        ["player", t("By name")],
        ["bot", t("A bot")],
        ...(rules.one_device ? [["here", t("On this device")] as const] : []),
      ]}
      initial={initial}
      onChange={setKind}
    >
      {kind === "player" && (
        <ChallengedField name={`player ${number}`} initial={challenged ?? ""} />
      )}
      {kind === "bot" && <BotLevel name={`level ${number}`} rules={rules} seats={seats} />}
      {kind === "here" && (
        <div class="field challenged">
          <input
            name={`local ${number}`}
            aria-label={t("Name of the player on this device")}
            placeholder={t("Their name")}
            required
            autocomplete="off"
          />
          <p class="hint">{t("You take turns on this screen. The game is not rated.")}</p>
        </div>
      )}
    </Choice>
  );
}

/** Reads an `OpponentField` as an entry of `seats` in `POST /games`. */
export function opponentFrom(form: FormData, number: number): string {
  const kind = form.get(`opponent ${number}`);
  if (kind === "open") return "open";
  if (kind === "player") return `player:${`${form.get(`player ${number}`)}`.trim()}`;
  if (kind === "here") return `here:${form.get(`local ${number}`)}`;
  return `bot:${botFrom(form, `level ${number}`)}`;
}
