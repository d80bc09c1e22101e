import { useState } from "preact/hooks";
import { Choice } from "../Form";
import { capital } from "../words";

const KINDS = [
  ["open", "A friend"],
  ["player", "By name"],
  ["bot", "A bot"],
] as const;
const USUAL_LEVEL = "normal";
/** It is no opponent for a person, so it plays only where there is no other bot. */
const LAST_RESORT = "random";

interface OpponentProps {
  /** From 1. */
  number: number;
  only: boolean;
  bots: readonly string[];
  /** The name that is filled in at the start. */
  challenged: string | null;
}

/** The form's row for another seat: whoever has the link, an account by its name, or a bot and its level. */
export function Opponent({ number, only, bots, challenged }: OpponentProps) {
  const initial = challenged === null ? "open" : "player";
  const [kind, setKind] = useState(initial);
  const [level, setLevel] = useState(USUAL_LEVEL);
  const levels = bots.filter((bot) => bot !== LAST_RESORT);
  return (
    <Choice
      legend={only ? "Play against" : `Opponent ${number}`}
      name={`opponent ${number}`}
      choices={KINDS}
      initial={initial}
      onChange={setKind}
    >
      {kind === "player" && (
        <label class="field challenged">
          <input
            name={`player ${number}`}
            aria-label="Player to challenge"
            placeholder="The name of their account"
            required
            autocomplete="off"
            defaultValue={challenged ?? ""}
          />
        </label>
      )}
      {kind === "bot" && levels.length > 0 && (
        <select
          name={`level ${number}`}
          aria-label="Level"
          value={level}
          onChange={(event) => setLevel(event.currentTarget.value)}
        >
          {levels.map((name) => (
            <option key={name} value={name}>
              {capital(name)}
            </option>
          ))}
        </select>
      )}
    </Choice>
  );
}

/** The seat as the server names it. */
export function opponentFrom(form: FormData, number: number): string {
  const kind = form.get(`opponent ${number}`);
  if (kind === "open") return "open";
  if (kind === "player") return `player:${`${form.get(`player ${number}`)}`.trim()}`;
  return `bot:${form.get(`level ${number}`) ?? LAST_RESORT}`;
}
