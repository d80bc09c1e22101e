/** As the server spells it: `5m`, the red five `0m`, the honours `1z` to `7z`. */
export type Kind = string;

const SUITS: Record<string, string> = { m: "characters", p: "circles", s: "bamboo" };
const HONOURS = ["East", "South", "West", "North", "white dragon", "green dragon", "red dragon"];
const HONOUR_CORNERS = ["E", "S", "W", "N", "Wh", "G", "R"];

export const ALL_KINDS: readonly Kind[] = [
  ...[..."mps"].flatMap((suit) => [..."0123456789"].map((rank) => rank + suit)),
  ...[..."1234567"].map((rank) => `${rank}z`),
];

export const suitOf = (kind: Kind): string => kind.charAt(1);
export const rankOf = (kind: Kind): number => Number(kind.charAt(0)) || 5;
export const isRed = (kind: Kind): boolean => kind.startsWith("0");
export const plain = (kind: Kind): Kind => rankOf(kind) + suitOf(kind);

/** The order of a sorted hand. A red five comes before the plain ones. */
export function compareKinds(one: Kind, other: Kind): number {
  const place = (kind: Kind) =>
    "mpsz".indexOf(suitOf(kind)) * 10 + rankOf(kind) - (isRed(kind) ? 0.5 : 0);
  return place(one) - place(other);
}

export function nameOf(kind: Kind): string {
  const suit = SUITS[suitOf(kind)];
  if (!suit) return HONOURS[rankOf(kind) - 1] ?? kind;
  return `${isRed(kind) ? "red " : ""}${rankOf(kind)} ${suit}`;
}

/** A text of the server's, with names in place of its `5m` and `7z`. */
export function spelledOut(text: string): string {
  return text.replace(/\b\d[mpsz]\b/g, nameOf);
}

/** What is printed in the corner, for those who do not read the faces. */
export function cornerOf(kind: Kind): string {
  return suitOf(kind) === "z" ? (HONOUR_CORNERS[rankOf(kind) - 1] ?? "") : `${rankOf(kind)}`;
}

/** The dora that an indicator stands for. Three players have no 2m to 8m. */
export function indicatedBy(indicator: Kind, seats: number): Kind {
  const rank = rankOf(indicator);
  if (seats === 3 && indicator === "1m") return "9m";
  if (suitOf(indicator) !== "z") return (rank % 9) + 1 + suitOf(indicator);
  return `${rank <= 4 ? (rank % 4) + 1 : ((rank - 4) % 3) + 5}z`;
}
