import type { Rules, Schemas } from "../api/types";
import { covers } from "../games/registry";

/** One of the server's texts about a game, in the reader's language. */
export function translateTerm(game: string, text: string): string {
  return covers[game]?.translator.term(text) ?? text;
}

/** Translates the texts of a game from `GET /rules`. */
export function translateRules(rules: Schemas["Rules"]): Rules {
  const term = (text: string) => translateTerm(rules.name, text);
  const titled = <Item extends { title: string; description: string }>(item: Item) => ({
    ...item,
    title: term(item.title),
    description: term(item.description),
  });
  return {
    ...rules,
    title: term(rules.title),
    roles: rules.roles.map(term),
    roleTags: rules.roles,
    standing_orders: rules.standing_orders.map(titled),
    options: rules.options.map((option) => ({
      ...titled(option),
      labels: Object.fromEntries(option.choices.map((choice) => [choice, term(`${choice}`)])),
    })),
  };
}
