import type { View } from "../../../api/view";
import { foldForSearch } from "../../../i18n/format";
import { type Kind, plain, rankOf } from "../model/kinds";
import { discardOf, type Table, tableOf, tilesOf } from "../model/table";
import { CALLS, callOf } from "../text/words";
import { VOCABULARY } from "./vocabulary";

/** A move as it was typed. A tile whose suit was left out is only a digit. */
interface TypedMove {
  verb: string;
  tiles: string[];
  drawn: boolean;
}

const MEANINGS = new Map(
  Object.entries(VOCABULARY).flatMap(([meaning, ways]) =>
    ways.split(", ").map((way) => [foldForSearch(way), meaning] as const),
  ),
);

/** The longest known word, or else one letter of an unknown one. */
const WORD = new RegExp(
  [...MEANINGS.keys()]
    .sort((one, other) => other.length - one.length)
    .map((word) => (/^[a-z]/.test(word) ? `(?<![a-z])${word}(?![a-z])` : word))
    .concat("[\\p{L}\\p{N}]")
    .join("|"),
  "gu",
);

/** A text that has an unknown word, or could be several actions, is never guessed at. */
export function parseMove(typed: string, view: View, actions: readonly string[]): string {
  const move = actions.includes(typed) ? null : typedMoveOf(typed);
  if (!move) return typed;
  const table = tableOf(view);
  if (move.verb === "win") return table.phase === "claims" ? "ron" : "tsumo";
  // The key N is kita on a turn, and noten when the wall has run out.
  if (table.phase === "declarations" && foldForSearch(typed) === "n") return "noten";
  const discards = move.verb === "discard" || move.verb === "riichi";
  const found = discards ? discardFor(move, table, actions) : callFor(move, table, actions);
  return found ?? [move.verb, ...move.tiles].join(" ");
}

function typedMoveOf(typed: string): TypedMove | null {
  // As in a typed hand, r5 is a red five. A p by itself is the table's key for pon.
  const text = foldForSearch(typed).replace(/\br5/g, "0").replace(/^p$/, "pon");
  const words = (text.match(WORD) ?? []).map((word) => MEANINGS.get(word));
  if (!words.every((word) => word !== undefined)) return null;
  const calls = words.filter((word) => word in CALLS || word === "win");
  const tiles = tilesAmong(words);
  if (calls.length > 1 || !tiles) return null;
  return { verb: calls[0] ?? "discard", tiles, drawn: words.includes("drawn") };
}

/** A suit may stand before its ranks or after them. Null if a suit or a "red" has no tile. */
function tilesAmong(words: readonly string[]): string[] | null {
  const spelt = words.filter((word) => /^(\d|\dz|[mpsz])$/.test(word)).join("");
  const suitFirst = /^\D/.test(spelt);
  const groups = spelt.match(suitFirst ? /\D\d*/g : /\d+\D?|\D/g) ?? [];
  if (groups.some((group) => !/\d/.test(group))) return null;
  const tiles = groups.flatMap((group) =>
    [...group.replace(/\D/, "")].map((rank) => rank + group.replace(/\d/g, "")),
  );
  if (!words.includes("red")) return tiles;
  if (tiles.length === 0) return ["7z"];
  const five = tiles.findIndex((tile) => /^5[mps]?$/.test(tile));
  return five < 0 ? null : tiles.map((tile, at) => (at === five ? `0${tile.slice(1)}` : tile));
}

/** A plain five stands for the red one too. */
function fits(tile: string, kind: Kind): boolean {
  return [kind, plain(kind), kind.charAt(0), `${rankOf(kind)}`].includes(tile);
}

function discardFor({ verb, tiles, drawn }: TypedMove, table: Table, actions: readonly string[]) {
  const [tile] = tiles;
  const legal = actions.filter((action) => callOf(action) === verb);
  if (!tile && !drawn) return verb === "riichi" && legal.length === 1 ? legal[0] : undefined;
  if (tiles.length > 1 || table.phase !== "turn") return undefined;
  const named = (table.players[table.current ?? 0]?.hand ?? []).filter(
    (held) => (!tile || fits(tile, held.kind)) && (!drawn || held.drawn),
  );
  if (named.length === 0 && tile && drawn) return `${verb} ${tile} drawn`;
  if (new Set(named.map(({ kind }) => plain(kind))).size > 1) return undefined;
  // The red five stays as long as there is another.
  const ways = named
    .sort((one, other) => other.kind.localeCompare(one.kind))
    .map((held) => discardOf(verb, held));
  return ways.find((way) => legal.includes(way)) ?? ways[0];
}

function callFor({ verb, tiles }: TypedMove, { offered }: Table, actions: readonly string[]) {
  const ways = actions.filter((action) => {
    const set = [...tilesOf(action), offered?.kind ?? (verb === "kita" ? "4z" : "")];
    return callOf(action) === verb && tiles.every((tile) => set.some((kind) => fits(tile, kind)));
  });
  if (ways.length === 1) return ways[0];
  const ranks = (kinds: string[]) => `${kinds.map((kind) => kind.charAt(0)).sort()}`;
  const taken = offered?.kind ?? "";
  return ways.find((way) =>
    [ranks(tilesOf(way)), ranks([...tilesOf(way), taken])].includes(ranks(tiles)),
  );
}
