import { useState } from "preact/hooks";
import { Choice } from "../Form";
import { capital } from "../words";

const KINDS = [
  ["open", "A friend"],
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
}

/** The form's row for another seat: a friend, or a bot and its level. */
export function Opponent({ number, only, bots }: OpponentProps) {
  const [kind, setKind] = useState("open");
  const [level, setLevel] = useState(USUAL_LEVEL);
  const levels = bots.filter((bot) => bot !== LAST_RESORT);
  return (
    <Choice
      legend={only ? "Play against" : `Opponent ${number}`}
      name={`opponent ${number}`}
      choices={KINDS}
      onChange={setKind}
    >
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
  if (form.get(`opponent ${number}`) !== "bot") return "open";
  return `bot:${form.get(`level ${number}`) ?? LAST_RESORT}`;
}
