import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, ROOT } from "./parlor.js";

/** Requests a game's review, and waits until it is done. */
export function finishedReview(client, id, query = "") {
  return eventually(async () => {
    const { body } = await client.post(`/games/${id}/review${query}`);
    return body.status === "done" && body;
  });
}

const STUDY_TABLES = `seat_tally opening_move unindexed_game student own_name own_game mistake_drill
  puzzle_attempt puzzle_rating study`.split(/\s+/);
const UNDO_STUDY_MIGRATION = [
  ...STUDY_TABLES.map((table) => `DROP TABLE ${table}`),
  "DROP INDEX decision_by_leak",
  "ALTER TABLE decision DROP leak",
  "ALTER TABLE review DROP accuracy",
];

const setSchema = (server, version) =>
  server.isOnPostgres
    ? `DELETE FROM parlor_schema; INSERT INTO parlor_schema VALUES (${version})`
    : `PRAGMA user_version = ${version}`;

/**
 * Takes the stored reviews back to schema 19, as the first reviewer left them, and restarts the
 * server, which migrates them.
 */
export async function outdateReviews(server) {
  await server.stop("SIGTERM");
  const migration = join(ROOT, "src/games/mahjong/sql/migrations/010_packed_discards.sql");
  const [oldView] = /CREATE VIEW mahjong_decision[^;]*/.exec(readFileSync(migration, "utf8"));
  const rewrites = server
    .column("SELECT candidates FROM decision")
    .map((now) => [now, now.replace(/,"result":[^,}]*/g, "")])
    .map(([now, old]) => `UPDATE decision SET candidates = '${old}' WHERE candidates = '${now}'`);
  server.sql(
    [
      ...UNDO_STUDY_MIGRATION,
      ...rewrites,
      "DROP VIEW mahjong_decision",
      oldView,
      ...["result_loss", "results", "reasons"].map((name) => `ALTER TABLE decision DROP ${name}`),
      "ALTER TABLE review DROP reviewer_version",
      setSchema(server, 19),
    ].join(";"),
  );
  await server.launch();
}
