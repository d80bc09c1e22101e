import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../api/types";
import { Choice } from "../../ui/Form";
import { t } from "./locales";

interface GameFieldProps {
  games: readonly Rules[];
  children(rules: Rules, seats: number): ComponentChildren;
}

/** A form's choice of a game and of its number of seats; see `gameFrom`. */
export function GameField({ games, children }: GameFieldProps) {
  const [chosen, choose] = useState<{ name?: string; count?: number }>({});
  const rules = games.find(({ name }) => name === chosen.name) ?? games[0];
  if (!rules) return null;
  const counts = Array.from(
    { length: rules.max_seats - rules.min_seats + 1 },
    (_, index) => `${rules.min_seats + index}`,
  );
  return (
    <>
      {games.length > 1 && (
        <Choice
          legend={t("Game")}
          name="game"
          choices={games.map((game) => [game.name, game.title])}
          onChange={(name) => choose({ name })}
        />
      )}
      {counts.length > 1 && (
        <Choice
          key={rules.name}
          legend={t("Players")}
          name="count"
          choices={counts.map((one) => [one, one])}
          initial={`${rules.usual_seats}`}
          onChange={(count) => choose({ ...chosen, count: Number(count) })}
        />
      )}
      {children(rules, chosen.count ?? rules.usual_seats)}
    </>
  );
}

export function gameFrom(games: readonly Rules[], form: FormData): [Rules, number] {
  const rules = (games.find(({ name }) => name === form.get("game")) ?? games[0]) as Rules;
  return [rules, Number(form.get("count") ?? rules.min_seats)];
}
