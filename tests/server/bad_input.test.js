import assert from "node:assert/strict";
import { connect } from "node:net";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { Server, sqlite } from "../support/parlor.js";

const BROKEN_JSON = [
  "{",
  "[]",
  "7",
  '{"prompt":1,}',
  "[".repeat(5000),
  Buffer.from('{"a":"\xff"}', "latin1"),
];

/** Runs `attempts`, and fails if they changed a single row. */
async function assertNothingChanges(server, attempts) {
  const before = sqlite(server.db, ".dump");
  await attempts();
  assert.equal(sqlite(server.db, ".dump"), before);
}

test("a bad action gets its error and changes nothing", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const onlooker = await Client.guest(server, "newt");
  await play("b4N", "b5B");
  const stream = await black.stream(id);

  await assertNothingChanges(server, async () => {
    const blocked = await white.act(id, 2, "c1W-a3W=Q");
    assertError(blocked, 422, "illegal_action", /promotes no pawn/);
    assert.equal(blocked.body.reason, "no_promotion");
    assertError(
      await white.act(id, 2, "b1W-d3N"),
      422,
      "illegal_action",
      /the pawn on c2W blocks the bishop/,
    );
    assertError(await white.act(id, 2, "c7B-c6B"), 422, "illegal_action", /opponent's/);
    for (const junk of ["", "resign", "e4", "\u0000", "x".repeat(5000)]) {
      assertError(await white.act(id, 2, junk), 422, "illegal_action");
    }
    for (const prompt of [1, 3, 0, -1])
      assertError(await white.act(id, prompt, "c3W"), 409, "stale_prompt");
    assertError(await black.act(id, 2, "c6B"), 409, "stale_prompt", /not your turn/);
    assertError(
      await black.post(`/games/${id}/actions`, { seat: 0, prompt: 2, action: "c3W" }),
      403,
      "forbidden",
    );
    assertError(await onlooker.act(id, 2, "c3W"), 403, "forbidden");
    assertError(await onlooker.command(id, "resign"), 403, "forbidden");
    assertError(await new Client(server).act(id, 2, "c3W"), 401, "unauthorized");
    assertError(await white.act("nowhere", 2, "c3W"), 404, "not_found");
    for (const command of ["join", "action", "dance"])
      assertError(await white.command(id, command), 400, "malformed");
    for (const body of [
      ...BROKEN_JSON,
      "",
      { prompt: "2", action: "c3W" },
      { prompt: 2.5, action: "c3W" },
      { prompt: 2 },
    ]) {
      assertError(await white.post(`/games/${id}/actions`, body), 400, "malformed");
    }
    assertError(await white.act(id, 2, "x".repeat(300_000)), 413, "too_large");
  });

  await play("c3W");
  assert.equal((await stream.next("update")).prompt.id, 2);
});

test("a bad message on the stream gets its error, and the stream goes on", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const stream = await white.stream(id);
  const spectator = await new Client(server).stream(id);
  const refusal = async (from, message) => {
    from.send(message);
    const { prompt, code } = await from.next("error");
    return [prompt, code];
  };

  await assertNothingChanges(server, async () => {
    assert.deepEqual(await refusal(stream, "{oops"), [null, "malformed"]);
    assert.deepEqual(await refusal(stream, { prompt: 1 }), [1, "malformed"]);
    assert.deepEqual(await refusal(stream, { prompt: "one", action: "b4N" }), [null, "malformed"]);
    assert.deepEqual(await refusal(stream, { prompt: 1, action: "b5N" }), [1, "illegal_action"]);
    assert.deepEqual(await refusal(stream, { prompt: 9, action: "b4N" }), [9, "stale_prompt"]);
    assert.deepEqual(await refusal(spectator, { prompt: 1, action: "b4N" }), [1, "unauthorized"]);
    assert.deepEqual(await refusal(spectator, { command: "resign" }), [null, "unauthorized"]);
  });
  stream.send({ prompt: 1, action: "b4N" });
  await stream.next("ok");
  stream.send("x".repeat(100_000));
  await stream.closed();
  await assert.rejects(white.stream("nowhere"), /404/);
});

test("a bad request for a table gets its error and changes nothing", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const order = (more) =>
    host.post("/games", { game: "trid", seats: ["me", "bot:random"], ...more });
  const kings = "4/4/4/K3,4/4/4/4,k3/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/2,KL6b:2/2 w - - 0 20";

  await assertNothingChanges(server, async () => {
    for (const [more, cause] of [
      [{ game: "go" }, /no game "go"/],
      [{ options: { gravity: true } }, /no option "gravity".*queen_pawns, rotation/],
      [{ options: { rotation: "maybe" } }, /rotation takes true or false/],
      [{ options: { rotation: {} } }, /"rotation" is not/],
      [{ seats: ["me"] }, /takes 2 seats, not 1/],
      [{ seats: ["me", "open", "open"] }, /takes 2 seats, not 3/],
      [{ seats: ["me", "me"] }, /one seat/],
      [{ seats: ["me", "you"] }, /not "you"/],
      [{ seats: ["me", "bot:oracle"] }, /no bot "oracle"/],
      [{ position: "8/8/8/8/8/8/8/8 w - - 0 1" }, /bad position: it needs 7 boards/],
      [{ position: kings.replace("K3", "KK2") }, /2 white kings/],
      [{ position: kings }, /already over \(dead\)/],
      [{ pace: "slow" }, /natural, quick or instant/],
      [{ seed: "a\nb" }, /one line/],
      [{ clock: { increment: 5 } }, /needs a bank/],
    ]) {
      assertError(await order(more), 422, "bad_option", cause);
    }
    for (const more of [
      { seats: "me" },
      { seats: [0, 1] },
      { rated: "yes" },
      { options: 7 },
      { option: {} },
    ]) {
      assertError(await order(more), 400, "malformed");
    }
    for (const body of BROKEN_JSON) assertError(await host.post("/games", body), 400, "malformed");
  });
});

test("a bad request gets its error", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  assertError(await white.get("/nothing"), 404, "not_found");
  assertError(await white.get("//assets/../../etc/passwd"), 404, "not_found");
  assertError(await white.get(`/games/${id}/actions`), 405, "method_not_allowed");
  const patched = await white.call("PATCH", "/imports");
  assertError(patched, 405, "method_not_allowed", /takes GET, POST$/);
  assert.equal(patched.headers.allow, "GET, POST");
  assertError(await white.get(`/games/${id}/stream`), 400, "malformed", /WebSocket/);
  assertError(await white.get(`/games/${id}/record?format=pdf`), 422, "bad_option", /"pdf"/);
  for (const wait of ["soon", "-1", "nan"])
    assertError(await white.get(`/games/${id}/prompt?wait=${wait}`), 400, "malformed");
  assertError(await white.get("/me", { Cookie: "x".repeat(40_000) }), 413, "too_large");

  const socket = connect(server.port, "127.0.0.1");
  socket.write("hello there\r\n\r\n");
  assert.match((await socket.toArray()).join(""), /^HTTP\/1.1 400 .*"code":"malformed"/s);
});
