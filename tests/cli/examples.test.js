// The example clients beyond their first game: joining, refusals, and a table of four.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { LINE_FLAGS, linePort } from "../support/line.js";
import { ROOT, Server } from "../support/parlor.js";
import { TIMEOUT } from "../support/wait.js";

function python(...args) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ failed: Boolean(error), stdout, stderr });
    execFile("python3", ["-B", ...args], { cwd: join(ROOT, "examples"), timeout: TIMEOUT }, done);
  });
}

test("the HTTP bot joins by a table's link, and says why it cannot", async (t) => {
  const server = await Server.start(t);
  const { invite } = await (await Client.guest(server, "otter")).create({
    game: "carcassonne",
    seats: ["open", "bot:random"],
    options: { max_tiles: 4 },
    pace: "instant",
  });
  const { stdout, stderr } = await python("http_bot.py", `${server.url}/`, invite);
  assert.equal(stderr, "");
  assert.equal(stdout.split("\n")[0], `Watch at ${invite}`);
  assert.equal(JSON.parse(stdout.split("\n")[1]).length, 2);

  const late = await python("http_bot.py", server.url, invite);
  assert.ok(late.failed);
  assert.match(late.stderr, /^[^\n]*seat[^\n]*\n$/);
});

test("the HTTP bot goes on to the results when its answer comes too late", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const { id } = await otter.create({ seats: ["open", "bot:random"], clock: { bank: 1 } });
  const slow = `import http_bot, sys, time
http_bot.choose = lambda actions: time.sleep(1.5) or actions[0]
http_bot.main(*sys.argv[1:])`;
  const { stdout, stderr } = await python("-c", slow, server.url, id);
  assert.equal(stderr, "");
  assert.equal(JSON.parse(stdout.split("\n")[1])[0].result, "lose");
});

test("the line client plays mahjong at a table of four", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const { stdout } = await python("line_client.py", "127.0.0.1", await linePort(server), "mahjong");
  const stored = server.column(`SELECT name || ' ' || result_name || ' ' || score
    FROM seat JOIN result r ON r.id = result_id ORDER BY seat`);
  assert.equal(stored.length, 4);
  assert.deepEqual(stdout.trimEnd().split("\n").slice(1), stored);
});

test("without arguments, a client says how it is used", async () => {
  for (const example of ["http_bot.py", "line_client.py"]) {
    const { failed, stderr } = await python(example);
    assert.ok(failed && stderr.includes(`Usage: ${example}`), stderr);
  }
});
