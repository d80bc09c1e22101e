import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import {
  connectRaw,
  launch,
  METRICS_FLAGS,
  metrics,
  mjaiPort,
  refusals,
  requestHead,
  UPGRADE,
  waitForConnections,
} from "../support/hosting.js";
import { LINE_FLAGS, Line, linePort } from "../support/line.js";
import { PASSWORD } from "../support/mail.js";
import {
  eventually,
  PARLOR,
  parlor,
  Server,
  tempFolder,
  WITH_FAKE_TIME,
} from "../support/parlor.js";
import { FakeTime } from "../support/preload.js";
import { retryIfSlowerThan } from "../support/wait.js";

const ALL_PORTS = [...METRICS_FLAGS, ...LINE_FLAGS, "--mjai-port", "0"];
const PROXY = ["--trusted-proxy", "127.0.0.1"];
const from = (address) => ({ "X-Forwarded-For": address });
const KIB = 1024;

/** Sends `text` in batches until an answer is a refusal, and returns how many came before that. */
async function untilRefused(socket, text, answer, refusal) {
  for (let taken = 0; taken < 20_000; taken += 100) {
    socket.received = "";
    socket.write(text.repeat(100));
    const answers = await eventually(() => {
      const heard = socket.received.match(answer);
      return heard?.length === 100 && heard;
    });
    const first = answers.findIndex((one) => refusal.test(one));
    if (first >= 0) return taken + first;
  }
  assert.fail(`never refused: ${text}`);
}

const floodRoute = (socket, route, headers) =>
  untilRefused(socket, requestHead(route, headers), /HTTP\/1.1 \d+/g, /429/);

test("bodies, headers, messages and lines have a size, and JSON a depth", async (t) => {
  const server = await Server.start(t, ...ALL_PORTS);
  const { id, white } = await startGame(server);
  const padded = (size) => '{"name":"newt"}'.padEnd(size);
  assert.equal((await white.post("/guests", padded(64 * KIB))).status, 201);
  for (const headers of [{}, { "Transfer-Encoding": "chunked" }])
    assertError(await white.post("/guests", padded(64 * KIB + 1), headers), 413, "too_large");
  assert.equal((await white.get("/me", { Cookie: "x".repeat(31 * KIB) })).status, 200);
  assertError(await white.get("/me", { Cookie: "x".repeat(32 * KIB) }), 413, "too_large");
  const file = await connectRaw(
    t,
    server.port,
    requestHead("POST /imports", { "Content-Length": 2 ** 22 + 1 }),
  );
  await file.waitForText(/^HTTP\/1.1 413/);

  const nested = (depth) => `{"name":"newt","x":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  assert.equal((await white.post("/guests", nested(16))).status, 201);
  assertError(await white.post("/guests", nested(17)), 400, "malformed", /too deep/);
  const stream = await white.stream(id);
  stream.send(nested(17).padEnd(64 * KIB));
  assert.match((await stream.next("error")).message, /too deep/);
  stream.send(padded(64 * KIB + 1));
  await stream.closed();
  await (await connectRaw(t, await mjaiPort(server), `${nested(33)}\n`)).waitForText(/too deep/);

  for (const port of [await linePort(server), await mjaiPort(server)])
    await (await connectRaw(t, port, "x".repeat(64 * KIB + 1))).waitForText(/at most 64 KiB/);
  await eventually(async () => (await refusals(server, "size")) === 7);
});

test(
  "each rate allows its burst, and holds for all of its routes and ports",
  WITH_FAKE_TIME,
  async (t) => {
    // On a busy machine, a rate would otherwise refill faster than the test uses it up.
    const time = new FakeTime({ speed: 0.05 });
    const server = await Server.startWith(t, { time, flags: ALL_PORTS });
    const student = await Line.logIn(t, server);
    const headers = { Authorization: `Bearer ${student.login.split(" ")[2]}` };
    const seated = await connectRaw(t, await linePort(server), `${student.login}\n`);
    seated.write("CREATE GAME pond -game trid\nJOIN GAME pond\n");
    await seated.waitForText(/"@src"/);
    const web = await connectRaw(t, server.port);
    const line = await connectRaw(t, await linePort(server), `${student.login}\n`);
    await line.waitForText(/OK\n/);

    for (const [limit, burst, routes, commands] of [
      [
        "password_rate",
        197,
        "POST /sessions,POST /accounts,POST /resets,POST /resets/redeem,PUT /me/password,PUT /me/email",
        ["LOGIN"],
      ],
      [
        "creation_rate",
        998,
        "POST /guests,POST /games,POST /games/x/rematch,POST /tokens,POST /links,POST /games/x/review",
        ["CREATE GAME", "CREATE TESTPLAYER"],
      ],
      ["message_rate", 200, "POST /lobby/chat,POST /games/x/chat", ["MSG", "MSG USER nobody hi"]],
      [
        "replay_rate",
        1000,
        "GET /games/x/history?seat=x,GET /games/x/record,GET /games/x/verify",
        [],
      ],
      [
        "lookup_rate",
        2000,
        "GET /players/x,GET /players/x/games,GET /leaderboards/x,GET /lobby,GET /me/games,GET /imports,GET /games/x/review",
        ["LIST GAMES"],
      ],
    ]) {
      const [first, ...others] = routes.split(",");
      assert.ok((await floodRoute(web, first, headers)) >= burst, limit);
      assert.ok((await refusals(server, limit)) > 0, limit);
      for (const route of others) await floodRoute(web, route, headers);
      for (const command of commands)
        await untilRefused(line, `${command}\n`, /^(OK|ERROR.*)\n/gm, /too many/);
    }
    assert.ok((await floodRoute(web, "POST /imports")) >= 2000);
    seated.write('{"@action":"MSG","properties":{"text":""}}\n'.repeat(400));
    await seated.waitForText(/rate_limited/);
    await eventually(async () => {
      const bot = await connectRaw(t, await mjaiPort(server), '{"type":"join","token":"none"}\n');
      return /too many/.test((await bot.waitForText(/"error".*\n/))[0]);
    });
  },
);

test(
  "strangers who guess at one password slow each other, and not its owner",
  WITH_FAKE_TIME,
  async (t) => {
    // The limit allows another guess each minute, which must not come during the test.
    const time = new FakeTime({ speed: 0.05 });
    const server = await Server.startWith(t, { time, flags: [...ALL_PORTS, ...PROXY] });
    const visitor = new Client(server);
    const logIn = (address, password) =>
      visitor.post("/sessions", { name: "Otter", password }, from(address));
    // Before the account is made, a guess counts as much and takes no hashing.
    const body = JSON.stringify({ name: "otter", password: "a guess" });
    const guesses = Array.from({ length: 300 }, (_, n) =>
      requestHead("POST /sessions", {
        ...from(`10.0.${n % 5}.1`),
        "Content-Length": body.length,
      }).concat(body),
    );
    const crowd = await connectRaw(t, server.port, guesses.join(""));
    await eventually(() => crowd.received.match(/HTTP\/1.1/g)?.length === 300);
    const tried = crowd.received.match(/HTTP\/1.1 401/g).length;
    assert.ok(tried >= 265 && tried < 270, `${tried}`);
    assert.equal(
      parlor(["enrol", "--db", server.db, "-"], `name,password\notter,${PASSWORD}`).status,
      0,
    );

    assertError(await logIn("10.0.0.1", PASSWORD), 429, "rate_limited", /wrong passwords/);
    assert.equal((await logIn("192.0.2.7", PASSWORD)).status, 201);
    // A classmate's guesses now cost the owner nothing.
    for (let n = 0; n < 4; ++n) assert.equal((await logIn("192.0.2.7", "a guess")).status, 401);

    const line = await connectRaw(t, await linePort(server), "LOGIN otter wrong\n".repeat(5));
    await line.waitForText(/wrong name or password\nERROR: too many wrong passwords/);
    assert.ok((await refusals(server, "wrong_passwords")) > 30);
  },
);

// The logins wait for a locked database, which they do for three seconds.
test("only so many logins of one address wait at a time", (t) =>
  retryIfSlowerThan(3000, async () => {
    const server = await Server.start(t, ...METRICS_FLAGS);
    const unlock = await server.lockDatabase();
    const logIn = () => new Client(server).post("/sessions", { link: "none" });
    const answers = Array.from({ length: 110 }, logIn);
    const first = await Promise.race(answers);
    await unlock();
    const refused = (await Promise.all(answers)).filter(({ status }) => status === 429).length;
    assertError(first, 429, "rate_limited", /waiting/);
    assert.ok(refused <= 10);
    assert.equal(await refusals(server, "queue"), refused);
    assertError(await logIn(), 401, "unauthorized");
  }));

test("a large file is read only from somebody who is logged in", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const file = "1. b4N b5B".padEnd(100 * KIB);
  const offer = { "Content-Length": file.length, Expect: "100-continue" };
  for (const headers of [
    offer,
    { ...offer, Authorization: "Bearer none" },
    { ...offer, Cookie: "parlor_login=none" },
    { "Transfer-Encoding": "chunked" },
  ]) {
    const stranger = await connectRaw(t, server.port, requestHead("POST /imports", headers));
    await stranger.waitForClose();
    assert.match(stranger.received, /^HTTP\/1.1 401/);
  }
  const sender = await connectRaw(
    t,
    server.port,
    requestHead("POST /imports", { ...offer, ...otter.headers }),
  );
  await sender.waitForText(/^HTTP\/1.1 100/);
  sender.write(file + requestHead("GET /rules"));
  await sender.waitForText(/"imported".*HTTP\/1.1 200/s);
  const chunked = await otter.post("/imports", file, { "Transfer-Encoding": "chunked" });
  assert.equal(chunked.body.games[0].status, "skipped");
});

test("an address's connections are counted over all ports", async (t) => {
  const server = await Server.start(t, ...ALL_PORTS, "--connections-per-address", "4");
  const [line, mjai] = [await linePort(server), await mjaiPort(server)];
  const stream = await connectRaw(t, server.port, requestHead("GET /lobby/stream", UPGRADE));
  await stream.waitForText(/heartbeat/);
  await (await connectRaw(t, server.port, requestHead("GET /me"))).waitForText(/ 200 /);
  await (await connectRaw(t, line)).waitForText(/SE1-Server/);
  await (await connectRaw(t, mjai)).waitForText(/hello/);

  assertError(await new Client(server).get("/me"), 429, "rate_limited", /connections/);
  await (await connectRaw(t, line)).waitForText(/^ERROR: too many connections/);
  await (await connectRaw(t, mjai)).waitForText(/^{"type":"error","message":"too many connections/);
  assert.equal(await refusals(server, "address_connections"), 3);
  await (await connectRaw(t, server.port, requestHead("GET /me"), "127.0.0.2")).waitForText(
    / 200 /,
  );

  stream.destroy();
  await waitForConnections(server, "websocket", 0);
  assert.equal((await new Client(server).get("/me")).status, 200);
});

test("behind a trusted proxy, the limits are each real client's", async (t) => {
  const server = await Server.start(t, ...PROXY, "--connections-per-address", "1");
  const open = async (address, peer) => {
    const request = requestHead("GET /lobby/stream", { ...UPGRADE, ...from(address) });
    return (
      await (await connectRaw(t, server.port, request, peer)).waitForText(/^HTTP\/1.1 (\d+)/)
    )[1];
  };
  for (const [address, status, peer] of [
    ["192.0.2.1", "101"],
    ["192.0.2.2", "101"],
    ["::ffff:192.0.2.1", "429"],
    ["198.51.100.9, 192.0.2.2", "429"],
    ["2001:db8:0:1::1", "101"],
    ["2001:db8:0:1:ffff::2", "429"],
    ["2001:db8:0:2::1", "101"],
    ["192.0.2.3", "101", "127.0.0.2"],
    ["192.0.2.4", "429", "127.0.0.2"],
  ]) {
    assert.equal(await open(address, peer), status, address);
  }
  const proxy = await connectRaw(t, server.port);
  await floodRoute(proxy, "POST /sessions", from("192.0.2.8"));
  assert.ok((await floodRoute(proxy, "POST /sessions", from("192.0.2.9"))) >= 200);
});

test("without rate limits, only the descriptors bound the connections", async (t) => {
  const server = await launch(t, "sh", [
    "-c",
    'ulimit -Sn 64 && ulimit -Hn 180 && exec "$@"',
    "sh",
    ...[PARLOR, "serve", "--db", `${tempFolder()}/parlor.db`, "--port", "0", ...METRICS_FLAGS],
    ...["--no-rate-limit", "--connections-per-address", "1"],
  ]);
  const { parlor_connections_max: most, process_max_fds: descriptors } = await metrics(server);
  assert.deepEqual([most, descriptors], [52, 180]);
  const sockets = await Promise.all(Array.from({ length: most }, () => connectRaw(t, server.port)));
  await waitForConnections(server, "http", most);
  assertError(await new Client(server).get("/me"), 503, "unavailable", /no room/);
  assert.equal(await refusals(server, "all_connections"), 1);
  sockets[0].write(requestHead("GET /me"));
  await sockets[0].waitForText(/ 200 /);
});

async function assertSlowClientsAreDropped(t, seconds) {
  const timeouts = ["request", "stream", "line"].flatMap((kind) => [`--${kind}-timeout`, seconds]);
  const server = await Server.start(t, ...ALL_PORTS, ...timeouts);
  const alive = await new Client(server).lobbyStream();
  const dripping = await connectRaw(t, server.port, "GET /api/v1/me HTTP/1.1\r\nX: ");
  const drip = setInterval(() => dripping.write("x"), 100);
  t.after(() => clearInterval(drip));
  const line = await connectRaw(t, await linePort(server), "NOO");
  (await connectRaw(t, server.port, "GET /assets/main.js HTTP/1.1\r\n\r\n".repeat(1000))).pause();
  const sockets = [
    dripping,
    line,
    await connectRaw(t, server.port),
    await connectRaw(t, server.port, `${requestHead("POST /guests", { "Content-Length": 9 })}{`),
    await connectRaw(t, server.port, requestHead("GET /lobby/stream", UPGRADE)),
    await connectRaw(t, await mjaiPort(server)),
  ];
  for (const socket of sockets) await socket.waitForClose();
  assert.ok(line.received.includes(`Timeout set to ${seconds}000ms`));
  await eventually(async () => (await refusals(server, "time")) >= 6);
  assert.equal(await refusals(server, "time"), 6);
  alive.send("anybody there?");
  await eventually(
    () => alive.messages.length > 0 || alive.socket.readyState !== alive.socket.OPEN,
  );
  assert.equal(alive.messages[0]?.type, "error");
}

// A busy machine can make the good client slow too, so each retry doubles the server's time-outs.
test("slow and silent clients are dropped, and one that answers pings is not", (t) =>
  retryIfSlowerThan(1000, (retries) => assertSlowClientsAreDropped(t, 2 << retries)));

test("a reader that has stopped is dropped, on a stream and on a line", async (t) => {
  const server = await Server.start(t, ...ALL_PORTS);
  const emptyFrame = Buffer.from([0x81, 0x80, 0, 0, 0, 0]);
  for (const [kind, port, opening, requests] of [
    ["line", await linePort(server), "", "HELP\n".repeat(500)],
    [
      "websocket",
      server.port,
      requestHead("GET /lobby/stream", UPGRADE),
      Buffer.alloc(30_000, emptyFrame),
    ],
  ]) {
    const before = await refusals(server, "backlog");
    const socket = await connectRaw(t, port, opening);
    await socket.waitForText(/SE1-Server|heartbeat/);
    socket.pause();
    await eventually(async () => {
      if (!socket.writableNeedDrain) socket.write(requests);
      return (await refusals(server, "backlog")) === before + 1;
    });
    await waitForConnections(server, kind, 0);
  }
});
