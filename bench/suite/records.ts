// Many games that the arena has played and stored, and their records.
import { Client } from "../../tests/support/client.js";
import { tempFile } from "../../tests/support/files.js";
import { timeCommandOnce } from "./commands";
import { type Scale, shared } from "./rows";
import { newDatabase, type Store, serve } from "./servers";

export const GAMES = ["trid", "carcassonne", "mahjong"] as const;
export type Game = (typeof GAMES)[number];

export const FORMATS: [Game, string][] = [
  ["trid", "parlor"],
  ["carcassonne", "parlor"],
  ["carcassonne", "turns"],
  ["mahjong", "parlor"],
  ["mahjong", "tenhou6"],
  ["mahjong", "mjai"],
];

/** The arguments of a repeatable match of `first` against `others` in all other seats. */
export function arenaArguments(game: Game, games: number, first: string, others = first): string[] {
  const bots = [first, ...Array(game === "mahjong" ? 3 : 1).fill(others)];
  const flags = ["--games", `${games}`, "--seed", "bench", "--nodes", "1000", "--json"];
  return ["arena", game, ...bots.flatMap((bot) => ["--bot", bot]), ...flags];
}

/** Random bots hardly ever win a hand of mahjong, so easy ones play it. */
export const arenaGames = shared(async (game: Game, store: Store, scale: Scale) => {
  const db = await newDatabase(store);
  const args = arenaArguments(game, 20 * scale, game === "mahjong" ? "easy" : "random");
  const { stdout, ...timing } = await timeCommandOnce([...args, "--db", db]);
  const ids: string[] = JSON.parse(stdout).ids;
  return { db, ids, timing, size: { count: ids.length, unit: "games" } };
});

/** The games as texts, and as one file. */
export const records = shared(async (game: Game, format: string, scale: Scale) => {
  const { db, ids, size } = await arenaGames(game, "SQLite", scale);
  const server = await serve(db);
  const texts: string[] = [];
  for (const id of ids)
    texts.push((await new Client(server).get(`/games/${id}/record?format=${format}`)).text);
  await server.stop("SIGTERM");
  return { texts, file: tempFile("games", texts.join("\n")), size };
});
