import { useState } from "preact/hooks";
import { capitalize } from "../../i18n/format";
import { Choice } from "../../ui/Form";
import { ChallengedField } from "./ChallengedField";
import { t } from "./locales";

const DEFAULT_LEVEL = "normal";
/** It is too weak for a person, so it is offered only if a game has no other bot. */
const RANDOM_BOT = "random";

interface OpponentProps {
  /** The opponent's number, counted from 1. */
  number: number;
  legend: string;
  bots: readonly string[];
  /** The name that is filled in at the start. */
  challenged?: string | null;
  /** The initial choice if `challenged` is null. */
  usual?: "open" | "bot";
}

/** The fields for an opponent's seat: open to anybody with the link, a named account, or a bot. */
export function OpponentField({
  number,
  legend,
  bots,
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
      ]}
      initial={initial}
      onChange={setKind}
    >
      {kind === "player" && (
        <ChallengedField name={`player ${number}`} initial={challenged ?? ""} />
      )}
      {kind === "bot" && <BotLevel name={`level ${number}`} bots={bots} />}
    </Choice>
  );
}

/** A form's choice of how strong a bot is; see `botFrom`. */
export function BotLevel({ name, bots }: { name: string; bots: readonly string[] }) {
  const [level, setLevel] = useState(DEFAULT_LEVEL);
  const levels = levelsOf(bots);
  if (levels.includes(RANDOM_BOT)) return null;
  return (
    <select
      name={name}
      aria-label={t("Level")}
      value={level}
      onChange={(event) => setLevel(event.currentTarget.value)}
    >
      {levels.map((bot) => (
        <option key={bot} value={bot}>
          {levelName(bot)}
        </option>
      ))}
    </select>
  );
}

export function levelsOf(bots: readonly string[]): readonly string[] {
  return bots.length > 1 ? bots.filter((bot) => bot !== RANDOM_BOT) : bots;
}

export function levelName(level: string): string {
  const names: Record<string, string> = {
    random: t("Random"),
    easy: t("Easy"),
    normal: t("Normal"),
    strong: t("Strong"),
  };
  return names[level] ?? capitalize(level);
}

export function botFrom(form: FormData, name: string): string {
  return `${form.get(name) ?? RANDOM_BOT}`;
}

/** Reads an `OpponentField` as an entry of `seats` in `POST /games`. */
export function opponentFrom(form: FormData, number: number): string {
  const kind = form.get(`opponent ${number}`);
  if (kind === "open") return "open";
  if (kind === "player") return `player:${`${form.get(`player ${number}`)}`.trim()}`;
  return `bot:${botFrom(form, `level ${number}`)}`;
}
