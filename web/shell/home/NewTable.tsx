import { api, type Rules, type State } from "../api";
import { Choice, Form, NameField } from "../Form";
import { navigate } from "../router";
import { ensurePlayer, useVisit } from "../visit";

const ANY_SEAT = "any";

export function NewTable() {
  const visit = useVisit();
  const [rules] = visit.games;
  if (!rules) return null;

  async function start(form: FormData): Promise<void> {
    if (!rules) return;
    await ensurePlayer(visit, form);
    const table = await api<State>("POST", "/games", orderFrom(rules, form));
    navigate(`/t/${table.id}`);
  }

  const roles = rules.roles.slice(0, rules.min_seats);
  return (
    <section class="card new-table">
      <h2>A new table of {rules.title}</h2>
      <Form button="Start a table" submit={start}>
        <NameField />
        <Choice
          legend="Play against"
          name="others"
          choices={[
            ["open", "A friend"],
            ["bot:random", "A bot"],
          ]}
        />
        <Choice
          legend="Your side"
          name="seat"
          choices={[...roles.map((role, seat) => [`${seat}`, role] as const), [ANY_SEAT, "By lot"]]}
        />
        <details class="variants">
          <summary>Variants</summary>
          {rules.options.map(({ name, title, description, default: preset }) => (
            <label key={name}>
              <input type="checkbox" name={`option ${name}`} defaultChecked={preset === true} />
              <span>
                {title}
                <span class="hint">{description}</span>
              </span>
            </label>
          ))}
        </details>
      </Form>
    </section>
  );
}

function orderFrom(rules: Rules, form: FormData): object {
  const byLot = form.get("seat") === ANY_SEAT;
  const mine = byLot ? 0 : Number(form.get("seat"));
  return {
    game: rules.name,
    seats: Array.from({ length: rules.min_seats }, (_, seat) =>
      seat === mine ? "me" : form.get("others"),
    ),
    shuffle_seats: byLot,
    options: Object.fromEntries(
      rules.options.map(({ name }) => [name, form.has(`option ${name}`)]),
    ),
  };
}
