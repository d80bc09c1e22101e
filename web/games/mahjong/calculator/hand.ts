import type { Schemas } from "../../../api/types";
import type { QueryChanges } from "../../../ui/useQuery";
import { type Kind, kindsIn } from "../model/kinds";

export const MELDS = ["chi", "pon", "kan", "ankan"] as const;

/** The answer of the tool `mahjong_score`. */
export type ScoreAnswer = Schemas["HandValue"];

/** The concealed ones are in the order given, so that the last may be the winning tile. */
export type Tiles = Pick<ScoreAnswer, "concealed" | "melds" | "dora" | "ura">;

/** A useful tile. If it completes the hand, it also has the hand's value. */
export type Useful = Schemas["UsefulTile"] & Partial<Schemas["WinningTile"]>;

/** Matches the spelling that `written` produces. Only the server reads other spellings. */
const OWN_SPELLING = /^(\d+[mps] *|[1-7]+z *)*$/;

function written(kinds: readonly Kind[]): string {
  return kinds.join("").replace(/([mpsz])(?=\d\1)/g, "");
}

export function meldsIn(query: URLSearchParams, type: string): string[] {
  return query.get(type)?.split(" ") ?? [];
}

/** The tiles in the URL, so that a tap shows at once. It is null if only the server can read them. */
export function tilesIn(query: URLSearchParams): Tiles | null {
  const text = (name: string) => query.get(name) ?? "";
  if (!["hand", "dora", "ura", ...MELDS].every((name) => OWN_SPELLING.test(text(name))))
    return null;
  return {
    concealed: kindsIn(text("hand")),
    melds: MELDS.flatMap((type) =>
      meldsIn(query, type).map((meld) => ({ type, tiles: kindsIn(meld) })),
    ),
    dora: kindsIn(text("dora")),
    ura: kindsIn(text("ura")),
  };
}

export function changesFor({ concealed, melds, dora, ura }: Tiles): QueryChanges {
  const ofType = (type: string) =>
    melds.flatMap((meld) => (meld.type === type ? written(meld.tiles) : [])).join(" ");
  return {
    hand: written(concealed),
    dora: written(dora),
    ura: written(ura),
    ...Object.fromEntries(MELDS.map((type) => [type, ofType(type)])),
  };
}

export function sizeOf({ concealed, melds }: Tiles): number {
  return concealed.length + 3 * melds.length;
}

export function without<Item>(items: readonly Item[], index: number): Item[] {
  return items.filter((_, other) => other !== index);
}
