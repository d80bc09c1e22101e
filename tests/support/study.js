// Games to study, and the shipped puzzles.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MATING_GAME } from "./client.js";
import { eventually, jsonLines, parlor, ROOT, tempFolder } from "./parlor.js";

/** A typed game of Tri-D chess in which White overlooks a mate in one. */
export const mated = (white, black = "stoat", date = "2024.03.09") =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n\n${MATING_GAME.join(" ")}\n`;

/** Short games of mahjong between weak bots, as tenhou.net/6 logs. `name` plays seat 1 of each. */
export function mahjongLogs(count, name) {
  const db = join(tempFolder(), "arena.db");
  const bots = Array(4).fill(["--bot", "level2"]).flat();
  parlor([
    "arena",
    "mahjong",
    ...bots,
    "--games",
    `${count}`,
    "--option",
    "length=east",
    "--seed",
    "logs",
    "--db",
    db,
  ]);
  const folder = tempFolder();
  parlor(["export", "--db", db, "--all", "--to", "tenhou6", "--out-dir", folder]);
  // The arena plays each deal from all four seats.
  return readdirSync(folder)
    .slice(0, count)
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")))
    .map((log, index) =>
      JSON.stringify({ ...log, name: [`a${index}`, name, `b${index}`, `c${index}`] }),
    );
}

/** The insights, once no game waits for its review. */
export function reviewedInsights(client, game, query = "") {
  return eventually(async () => {
    const { body } = await client.get(`/me/insights?game=${game}${query}`);
    return body.waiting === 0 && body;
  }, "the reviews");
}

export function shippedPuzzles(game) {
  return jsonLines(
    readFileSync(join(ROOT, `src/games/${game}/puzzles/data/${game}.jsonl`), "utf8"),
  );
}
