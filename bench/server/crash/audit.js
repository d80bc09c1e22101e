// Holds a database against what the people were told.
import { spawnSync } from "node:child_process";
import { Client } from "../../../tests/support/client.js";
import { PARLOR, Server } from "../../../tests/support/parlor.js";
import { factOf, lineOf } from "./people.js";

function* faultsInMoves(table, moves) {
  const prompts = new Map();
  let latestSent = 0;
  for (const [index, { number, seat, prompt, action, agent }] of moves.entries()) {
    if (number !== index + 1) yield `move ${number} stands in place ${index + 1}`;
    if (prompt <= prompts.get(seat)) yield `move ${number} answers a prompt twice, or out of order`;
    prompts.set(seat, prompt);
    const viewer = table.viewers.find((each) => each.seat === seat);
    if (!viewer || agent !== null) continue;
    const answer = viewer.answers.get(prompt);
    if (answer?.action !== action) yield `move ${number}, ${action}, was never sent`;
    if (answer?.acknowledged < latestSent) yield `move ${number} is stored after a later one`;
    if (answer && !answer.acknowledged) yield `move ${number} was refused, but is stored`;
    latestSent = Math.max(latestSent, answer?.sent ?? 0);
  }
  const stored = new Set(moves.map(({ seat, prompt, action }) => `${seat} ${prompt} ${action}`));
  for (const { seat, answers } of table.viewers) {
    for (const [prompt, { action, acknowledged }] of answers) {
      if (acknowledged && !stored.has(`${seat} ${prompt} ${action}`))
        yield `${action} was acknowledged to seat ${seat} for prompt ${prompt}, but is not stored`;
    }
  }
}

function* faultsInChat(table, stored) {
  if (new Set(stored).size < stored.length) yield "a chat message is stored twice";
  for (const text of table.chat) if (!stored.includes(text)) yield `chat "${text}" is not stored`;
}

/**
 * A history is the stored moves played again. Events carry their move's time, so one that was lost
 * and then made again, as a bot would, does not pass for the one that was shown.
 */
async function faultsInView(server, { path, token, seat, lines, facts }) {
  if (lines.size + facts.size === 0) return [];
  const { status, body } = await new Client(server, token).get(`${path}/history`);
  if (status !== 200) return [`it has no history: ${body.message}`];
  const events = body.frames.flat();
  const stored = new Set([...events.map(lineOf), ...events.map(factOf)]);
  const lost = [...lines, ...facts].find((shown) => !stored.has(shown));
  const who = seat === null ? "a spectator" : `seat ${seat}`;
  return lost ? [`"${lost}" was shown to ${who}, but follows from no stored move`] : [];
}

/** Gives the `faults` as sentences, and counts of what was `found`. */
export async function audit(db, tables) {
  const server = Object.assign(new Server(), { db, flags: ["--no-rate-limit"] });
  const check = spawnSync(PARLOR, ["check", "--db", db], { encoding: "utf8" });
  const faults = check.status === 0 ? [] : [`parlor check fails: ${check.stderr}`];
  const [found] = server.sql(`SELECT count(*) AS games, count(end_time) AS finished,
    (SELECT count(*) FROM move) AS moves, (SELECT count(*) FROM chat) AS chat,
    (SELECT count(*) FROM journal WHERE agent = 'clock') AS by_the_clock FROM game`);
  found.events_shown = 0;
  const report = (table, sentences) => {
    for (const sentence of sentences) faults.push(`game ${table.id}: ${sentence}`);
  };

  for (const table of tables) {
    const [game] = server.column(`SELECT id FROM game WHERE public_id = '${table.id}'`);
    if (game === undefined) {
      report(table, ["it was made, but is not stored"]);
      continue;
    }
    const moves = server.sql(`SELECT move_in_the_game AS number, m.seat, prompt, agent,
        coalesce(as_sent, move_notation) AS action
      FROM move m JOIN journal_action j USING (game_id, move_in_the_game)
      WHERE game_id = ${game} ORDER BY sequence`);
    const chat = server.column(`SELECT message FROM chat WHERE game_id = ${game}`);
    report(table, [...faultsInMoves(table, moves), ...faultsInChat(table, chat)]);
  }

  try {
    await server.launch();
    for (const table of tables) {
      for (const viewer of table.viewers) {
        report(table, await faultsInView(server, viewer));
        found.events_shown += viewer.lines.size;
      }
    }
  } finally {
    await server.stop("SIGKILL");
  }
  return { faults, found };
}
