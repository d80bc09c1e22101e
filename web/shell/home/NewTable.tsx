import { useState } from "preact/hooks";
import { api, type Rules, type State } from "../api";
import { Choice, Form, NameField } from "../Form";
import { navigate } from "../router";
import { ensurePlayer, useVisit } from "../visit";
import { Opponent, opponentFrom } from "./Opponent";
import { optionsFrom, Variants } from "./Variants";

const ANY_SEAT = "any";

export function NewTable() {
  const visit = useVisit();
  const [name, setName] = useState<string | null>(null);
  const rules = visit.games.find((game) => game.name === name) ?? visit.games[0];
  if (!rules) return null;

  async function start(form: FormData): Promise<void> {
    if (!rules) return;
    await ensurePlayer(visit, form);
    const table = await api<State>("POST", "/games", orderFrom(rules, form));
    navigate(`/t/${table.id}`);
  }

  return (
    <section class="card new-table">
      <h2>A new table</h2>
      <Form button="Start a table" submit={start}>
        <NameField />
        <Choice
          legend="Game"
          name="game"
          choices={visit.games.map((game) => [game.name, game.title])}
          onChange={setName}
        />
        <Settings key={rules.name} rules={rules} />
      </Form>
    </section>
  );
}

function Settings({ rules }: { rules: Rules }) {
  const [count, setCount] = useState(rules.usual_seats);
  const counts = range(rules.min_seats, rules.max_seats + 1).map(String);
  const roles = rules.roles.slice(0, count).map((role, seat) => [`${seat}`, role] as const);
  return (
    <>
      {counts.length > 1 && (
        <Choice
          legend="Players"
          name="count"
          choices={counts.map((count) => [count, count])}
          initial={`${rules.usual_seats}`}
          onChange={(count) => setCount(Number(count))}
        />
      )}
      {range(1, count).map((other) => (
        <Opponent key={other} number={other} only={count === 2} bots={rules.bots} />
      ))}
      <Choice
        key={`of ${count}`}
        legend="Your side"
        name="seat"
        choices={[...roles, [ANY_SEAT, "By lot"]]}
      />
      <Variants rules={rules} seats={count} />
    </>
  );
}

function orderFrom(rules: Rules, form: FormData): object {
  const byLot = form.get("seat") === ANY_SEAT;
  const count = Number(form.get("count") ?? rules.min_seats);
  const seats = range(1, count).map((other) => opponentFrom(form, other));
  seats.splice(byLot ? 0 : Number(form.get("seat")), 0, "me");
  return { game: rules.name, seats, shuffle_seats: byLot, options: optionsFrom(rules, form) };
}

function range(from: number, end: number): number[] {
  return Array.from({ length: end - from }, (_, index) => from + index);
}
