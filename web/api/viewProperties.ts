import type { View, ViewObject } from "./view";

// Typed readers for a view's properties. A missing property reads as 0, empty or false.

export const numberOf = (object: ViewObject | undefined, property: string): number =>
  Number(object?.get(property) ?? 0);

export const textOf = (object: ViewObject | undefined, property: string): string =>
  object?.get(property) ?? "";

export const flagOf = (object: ViewObject | undefined, property: string): boolean =>
  object?.get(property) === "true";

export const wordsOf = (object: ViewObject, property: string): string[] =>
  object.get(property)?.split(" ") ?? [];

/** The seat of the player that a property links to. */
export function seatAt(object: ViewObject | undefined, property: string): number | null {
  const link = object?.get(property);
  return link === undefined ? null : Number(link.slice("Player@".length));
}

export function allByIndex(view: View, className: string): ViewObject[] {
  return view
    .all(className)
    .sort((one, other) => numberOf(one, "index") - numberOf(other, "index"));
}

/**
 * Caches the result for each argument, which is safe because views and their objects never change.
 */
export function memoize<From extends object, To>(read: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    if (!known.has(from)) known.set(from, read(from));
    return known.get(from) as To;
  };
}
