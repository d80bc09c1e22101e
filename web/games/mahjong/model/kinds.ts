/** A kind of tile as the server spells it: `5m`, the red five `0m`, the honours `1z` to `7z`. */
export type Kind = string;

export const ALL_KINDS: readonly Kind[] = [
  ...[..."mps"].flatMap((suit) => [..."0123456789"].map((rank) => rank + suit)),
  ...[..."1234567"].map((rank) => `${rank}z`),
];

export const suitOf = (kind: Kind): string => kind.charAt(1);
export const rankOf = (kind: Kind): number => Number(kind.charAt(0)) || 5;
export const isRed = (kind: Kind): boolean => kind.startsWith("0");
export const plain = (kind: Kind): Kind => rankOf(kind) + suitOf(kind);

/** Reads `123m55z`. */
export function kindsIn(text: string): Kind[] {
  return [...text.matchAll(/\d(?=\d*(\D))/g)].map(([rank, suit]) => rank + suit);
}

/** The order of a sorted hand. A red five comes before the plain ones. */
export function compareKinds(one: Kind, other: Kind): number {
  const place = (kind: Kind) =>
    "mpsz".indexOf(suitOf(kind)) * 10 + rankOf(kind) - (isRed(kind) ? 0.5 : 0);
  return place(one) - place(other);
}
