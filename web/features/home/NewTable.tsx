import { useState } from "preact/hooks";
import type { Rules, Schemas } from "../../api/types";
import { ensurePlayer, useSession } from "../../app/session";
import { Choice, Form, NameField } from "../../ui/Form";
import { startTable } from "../table/join";
import { ClockField, clockFrom } from "./ClockField";
import { t } from "./locales";
import { OpponentField, opponentFrom } from "./OpponentField";
import { OptionFields, optionsFrom } from "./OptionFields";

const ANY_SEAT = "any";

export function NewTable() {
  const session = useSession();
  const [name, setName] = useState<string | null>(null);
  const rules = session.games.find((game) => game.name === name) ?? session.games[0];
  // The Challenge button of a profile sets this parameter.
  const challenged = new URLSearchParams(location.search).get("challenge");
  if (!rules) return null;

  async function start(form: FormData): Promise<void> {
    if (!rules) return;
    await ensurePlayer(session, form);
    await startTable(tableRequestFrom(rules, form));
  }

  return (
    <section class="card new-table" data-challenge={challenged !== null || undefined}>
      <h2>{t("A new table")}</h2>
      <Form button={t("Start a table")} submit={start}>
        <NameField />
        <Choice
          legend={t("Game")}
          name="game"
          choices={session.games.map((game) => [game.name, game.title])}
          onChange={setName}
        />
        <Settings key={rules.name} rules={rules} challenged={challenged} />
        <ClockField game={rules.name} />
        <div class="table-flags">
          <label>
            <input type="checkbox" name="rated" />
            {t("Rated")}
          </label>
          <label>
            <input type="checkbox" name="listed" />
            {t("Listed in the lobby")}
          </label>
        </div>
      </Form>
    </section>
  );
}

function Settings({ rules, challenged }: { rules: Rules; challenged: string | null }) {
  const [count, setCount] = useState(rules.usual_seats);
  const counts = range(rules.min_seats, rules.max_seats + 1).map(String);
  const roles = rules.roles.slice(0, count).map((role, seat) => [`${seat}`, role] as const);
  return (
    <>
      {counts.length > 1 && (
        <Choice
          legend={t("Players")}
          name="count"
          choices={counts.map((count) => [count, count])}
          initial={`${rules.usual_seats}`}
          onChange={(count) => setCount(Number(count))}
        />
      )}
      {range(1, count).map((other) => (
        <OpponentField
          key={other}
          number={other}
          legend={count === 2 ? t("Play against") : t("Opponent {number}", { number: other })}
          rules={rules}
          challenged={other === 1 ? challenged : null}
        />
      ))}
      <Choice
        key={`of ${count}`}
        legend={t("Your side")}
        name="seat"
        choices={[...roles, [ANY_SEAT, t("By lot")]]}
      />
      <OptionFields rules={rules} seats={count} />
    </>
  );
}

function tableRequestFrom(rules: Rules, form: FormData): Schemas["Order"] {
  const randomSeats = form.get("seat") === ANY_SEAT;
  const count = Number(form.get("count") ?? rules.min_seats);
  const seats = range(1, count).map((other) => opponentFrom(form, other));
  // The host joins like anybody else, once the table has published the hash of its secret.
  seats.splice(randomSeats ? 0 : Number(form.get("seat")), 0, "host");
  return {
    game: rules.name,
    seats,
    shuffle_seats: randomSeats,
    options: optionsFrom(rules, form),
    clock: clockFrom(form),
    rated: form.has("rated"),
    listed: form.has("listed"),
  };
}

function range(from: number, end: number): number[] {
  return Array.from({ length: end - from }, (_, index) => from + index);
}
