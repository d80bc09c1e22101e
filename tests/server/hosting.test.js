import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { tempFile } from "../support/files.js";
import {
  connectRaw,
  launch,
  logOf,
  METRICS_FLAGS,
  metrics,
  metricsClient,
  mjaiPort,
  requestHead,
  UPGRADE,
  waitForConnections,
} from "../support/hosting.js";
import { LINE_FLAGS, Line } from "../support/line.js";
import { logIn, PASSWORD, register } from "../support/mail.js";
import { eventually, PARLOR, parlor, ROOT, Server, sqlite, tempFolder } from "../support/parlor.js";
import { retryIfSlowerThan, stopwatch } from "../support/wait.js";

const configWith = (text) => tempFile("parlor.conf", text);

function parlorWith(variables, args) {
  Object.assign(process.env, variables);
  try {
    return parlor(args);
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name];
  }
}

test("a flag comes before the environment, and that before the file", async (t) => {
  const config = configWith(`\uFEFF# The club\r
    db\u00A0=\u00A0"club #1.db"  # beside this file
    port = 0
    public_url = https://file.example
    no-guests = true
    no-registration = true
    log-level = error
    log-format = json
    trusted-proxy = 10.0.0.0/8, ::1
    trusted-proxy = 127.0.0.1`);
  const env = {
    ...process.env,
    PARLOR_PUBLIC_URL: "https://environment.example",
    PARLOR_NO_GUESTS: "false",
    PARLOR_LOG_LEVEL: "debug",
    PARLOR_HOST: "",
  };
  const flags = ["serve", "--config", config, "--public-url", "https://flag.example"];
  const server = await launch(t, PARLOR, flags, { env });
  const otter = await Client.guest(server, "otter");
  assert.match((await otter.create()).invite, /^https:\/\/flag\.example\//);
  const me = await otter.get("/me", { "X-Forwarded-For": "192.0.2.9, 192.0.2.1, 10.1.2.3" });
  assert.deepEqual([me.body.guests, me.body.registration], [true, false]);
  await eventually(() => logOf(server).some(({ client }) => client === "192.0.2.1"));

  const db = join(config, "../club #1.db");
  assert.ok(existsSync(db));
  for (const [variables, args] of [
    [{}, ["--config", config]],
    [{ PARLOR_CONFIG: config }, []],
    [{ PARLOR_DB: db }, []],
    [{ PARLOR_DB: "none.db" }, ["--db", db]],
  ]) {
    assert.match(parlorWith(variables, ["players", ...args]).stdout, /otter/);
  }
});

test("a bad setting is refused with its line, and no line is quoted", () => {
  for (const [text, cause, variables = {}] of [
    ["\nprot = 80", /parlor\.conf: line 2: there is no setting "prot"/],
    ["port = eighty", /line 1: port takes a whole number, not "eighty"/],
    ["lan = maybe", /line 1: lan takes true or false/],
    ["port = 1\nport = 2", /line 2: port is set twice/],
    ["postgres://club:hunter2@localhost/parlor?sslmode=require", /line 1: a line is NAME = VALUE/],
    ['db = "postgres://club:hunter2@localhost', /line 1: a line is NAME = VALUE/],
    ["", /PARLOR_PORT takes a whole number/, { PARLOR_PORT: "tcp://10.0.0.1:80" }],
    ["metrics-port = 70000", /--metrics-port takes 0 to 65535/],
    ["request-timeout = 0", /--request-timeout takes 1 to/],
    ["trusted-proxy = 10.0.0.0/33", /--trusted-proxy takes .* not "10.0.0.0\/33"/],
    ["log-level = loud", /--log-level takes debug, info, warn or error/],
    ["log-format = xml", /--log-format takes text or json/],
  ]) {
    const { status, stderr } = parlorWith(variables, ["serve", "--config", configWith(text)]);
    assert.equal(status, 2, text);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /hunter2/);
  }
  assert.match(parlor(["check", "--config", "none.conf"]).stderr, /^parlor: none\.conf: /);
});

test("the example file has only real settings", () => {
  const example = readFileSync(join(ROOT, "packaging/parlor.conf"), "utf8").replace(/^#\b/gm, "");
  const { stderr } = parlor(["check", "--db", "none.db", "--config", configWith(example)]);
  assert.match(stderr, /no such database/);
});

test("health follows the database, and probes share their writes", async (t) => {
  const server = await Server.start(t);
  const probe = () => new Client(server).get("//healthz");
  // A write that takes two seconds counts as unhealthy, and a verdict lasts for one.
  await retryIfSlowerThan(2000, async () => {
    await eventually(async () => (await probe()).status === 200);
    const walSize = () => readFileSync(`${server.db}-wal`).length;
    const before = walSize();
    const flood = await connectRaw(t, server.port, "GET /healthz HTTP/1.1\r\n\r\n".repeat(300));
    await eventually(() => flood.received.match(/HTTP\/1.1 \d{3}/g)?.length === 300);
    assert.equal(flood.received.match(/ 200 /g).length, 300);
    assert.ok(walSize() - before < 30 * 4096);
  });

  const unlock = await server.lockDatabase();
  await eventually(async () => (await probe()).status === 503);
  assertError(await probe(), 503, "unavailable", /database/);
  await unlock();
  await eventually(async () => (await probe()).status === 200);
});

test("metrics have a port of their own, and name routes by their patterns", async (t) => {
  const server = await Server.start(t, ...METRICS_FLAGS, ...LINE_FLAGS);
  const { id, white, play } = await startGame(server);
  const elapsed = stopwatch();
  await play("b4N", "b5B");
  await white.act(id, 2, "nonsense");
  // Each action that the server timed at over ten seconds took that long here too.
  const mostSlowActions = Math.floor(elapsed() / 10_000);
  await white.stream(id);
  await Line.open(t, server);
  assertError(await white.get("//metrics"), 404, "not_found");
  const scraper = await metricsClient(server);
  assertError(await scraper.get("/me"), 404, "not_found");
  assert.match(scraper.server.url, /127\.0\.0\.1/);

  const found = await metrics(server);
  const actions = 'method="POST",route="/api/v1/games/{id}/actions"';
  const version = parlor(["--version"]).stdout.trim().split(" ")[1];
  for (const [series, value] of [
    [`parlor_http_requests_total{${actions},status="200"}`, 2],
    [`parlor_http_requests_total{${actions},status="422"}`, 1],
    ['parlor_http_requests_total{method="GET",route="none",status="404"}', 1],
    [`parlor_http_request_duration_seconds_bucket{${actions},le="+Inf"}`, 3],
    [`parlor_http_request_duration_seconds_count{${actions}}`, 3],
    ['parlor_connections{kind="websocket"}', 1],
    ['parlor_connections{kind="line"}', 1],
    ["parlor_tables_in_memory", 1],
    [`parlor_build_info{version="${version}"}`, 1],
  ]) {
    assert.equal(found[series], value, series);
  }
  const quickActions = found[`parlor_http_request_duration_seconds_bucket{${actions},le="10"}`];
  assert.ok(quickActions <= 3 && quickActions >= 3 - mostSlowActions);
  assert.ok(found.process_resident_memory_bytes > 1e6 && found.process_open_fds > 5);
  assert.ok(found.process_cpu_seconds_total > 0);
  assert.ok(Math.abs(found.process_start_time_seconds - Date.now() / 1000) < 600);

  const { text } = await scraper.get("//metrics");
  assert.ok(!text.includes(id));
  const types = text.match(/^# TYPE \w+/gm);
  assert.equal(new Set(types).size, types.length);
  for (const line of text.trimEnd().split("\n"))
    assert.match(line, /^(# (HELP|TYPE) \w+ .+|\w+({(\w+="[^"]*",?)+})? [\d.e+-]+)$/);
});

test("the most verbose log holds no token, password, seed or game's id", async (t) => {
  for (const format of ["text", "json"]) {
    const server = await Server.start(
      t,
      "--log-level",
      "debug",
      "--log-format",
      format,
      ...LINE_FLAGS,
    );
    const otter = await register(server, "otter");
    const { link } = (await otter.post("/links")).body;
    const second = (await new Client(server).post("/sessions", { link })).body.token;
    await logIn(server, "otter", "mistyped password").catch(() => {});
    const { id } = await otter.create({
      game: "carcassonne",
      seats: ["me", "bot:random"],
      seed: "acorns",
    });
    await otter.stream(id, { Cookie: `parlor_login=${second}` });
    for (const path of [`//t/${id}`, `//${id}`, `/games/${id}/x`, "/notices/stop?code=hushhush"])
      await otter.get(path, { Referer: `${server.url}/t/${id}` });
    await (await connectRaw(t, server.port, `${otter.token} /t/${id}\r\n\r\n`)).waitForText(
      / 400 /,
    );
    await (await Line.open(t, server)).askOk(`LOGIN otter ${otter.token}`);
    assert.equal(await server.stop("SIGTERM"), 0);

    const [secret] = /[a-z\d]{20,}/i.exec(link);
    for (const one of [otter.token, second, secret, PASSWORD, "mistyped", "acorns", id, "hushhush"])
      assert.ok(!server.output.includes(one), one);
    if (format === "text") {
      assert.match(
        server.output,
        /^\d{4}-\S+Z debug request client=127.0.0.1 method=POST route=\/api\/v1\/games status=201 ms=[\d.]+$/m,
      );
    } else {
      const { time, ms, ...entry } = logOf(server).find(({ status }) => status === 101);
      assert.ok(Math.abs(Date.parse(time) - Date.now()) < 600_000 && ms >= 0);
      assert.deepEqual(entry, {
        level: "debug",
        message: "request",
        client: "127.0.0.1",
        method: "GET",
        route: "/api/v1/games/{id}/stream",
        status: 101,
      });
    }
  }
});

test("an entry of the log is one line, whatever its message holds", async (t) => {
  const db = join(tempFolder(), 'no "such"\n\\folder/parlor.db');
  const { status, stderr } = parlor(["serve", "--db", db, "--log-format", "json"]);
  assert.equal(status, 2);
  assert.ok(JSON.parse(stderr).message.startsWith(db));
  assert.equal(stderr.split("\n").length, 2);

  for (const [format, entry] of [
    ["text", /^\S+ error the database failed: .*one two \uFFFD$/m],
    ["json", /^{.*"level":"error".*the database failed: .*one\\ntwo \uFFFD"}$/m],
  ]) {
    const server = await Server.start(t, "--log-format", format);
    const { id, white } = await startGame(server);
    const trigger =
      'CREATE TRIGGER broken BEFORE INSERT ON journal BEGIN SELECT * FROM "one\ntwo \xff"; END;';
    writeFileSync(`${server.db}.sql`, trigger, "latin1");
    sqlite(server.db, `.read ${server.db}.sql`);
    assert.equal((await white.act(id, 1, "b4N")).status, 503);
    await eventually(() => entry.test(server.output), server.output);
    assert.doesNotMatch(server.output, /debug/);
  }
});

test("the page and the API have their security headers, and HTTPS makes the cookie secure", async (t) => {
  const server = await Server.start(t, "--trusted-proxy", "127.0.0.1");
  const visitor = new Client(server);
  const { headers } = await visitor.get("//");
  assert.doesNotMatch(headers["content-security-policy"], /unsafe|\*/);
  assert.match(headers["content-security-policy"], /object-src 'none'.*frame-ancestors 'none'/);
  assert.deepEqual(
    ["x-frame-options", "x-content-type-options", "referrer-policy"].map((name) => headers[name]),
    ["DENY", "nosniff", "same-origin"],
  );
  assert.match(
    (await visitor.get("/me")).headers["content-security-policy"],
    /^default-src 'none'/,
  );

  const https = { "X-Forwarded-Proto": "https" };
  const signIn = (more) => visitor.post("/guests", { name: "otter" }, more);
  assert.match((await signIn()).headers["set-cookie"][0], /; HttpOnly; SameSite=Lax$/);
  assert.match((await signIn(https)).headers["set-cookie"][0], /; HttpOnly; SameSite=Lax; Secure$/);
  assertError(await signIn({ ...https, Origin: server.url }), 403, "forbidden");
  const body = '{"name":"otter"}';
  const request = requestHead("POST /guests", { ...https, "Content-Length": body.length }) + body;
  await (await connectRaw(t, server.port, request, "127.0.0.2")).waitForText(/SameSite=Lax\r\n/);
});

async function stopWithRequestsInFlight(t) {
  const server = await Server.start(t, ...METRICS_FLAGS, ...LINE_FLAGS, "--mjai-port", "0");
  const games = [];
  while (games.length < 4) games.push(await startGame(server));
  const [byHttp, byStream, byLine, quiet] = games;
  const stream = await byStream.white.stream(byStream.id);
  const watcher = await quiet.black.stream(quiet.id);
  const closings = [stream, watcher].map(({ socket }) => once(socket, "close"));
  const line = await Line.open(t, server);
  await line.askOk(`LOGIN otter ${byLine.white.token}`);
  await line.askOk(`JOIN GAME ${byLine.id}`);
  await line.waitForFact("Session@1 prompt Prompt@1");
  const bot = await connectRaw(t, await mjaiPort(server));
  const deaf = await connectRaw(t, server.port, requestHead("GET /lobby/stream", UPGRADE));
  await deaf.waitForText(/heartbeat/);
  await waitForConnections(server, "http", 0);

  const unlock = await server.lockDatabase();
  t.after(unlock);
  const idle = await connectRaw(t, server.port);
  const poll = quiet.black.get(`/games/${quiet.id}/prompt?wait=300`);
  const action = byHttp.white.act(byHttp.id, 1, "b4N");
  stream.send({ prompt: 1, action: "b4N" });
  line.send({ "@action": "ACT", properties: { action: "b4N" } });
  let isAnswered = false;
  for (const request of [poll, action])
    Promise.allSettled([request]).then(() => {
      isAnswered = true;
    });
  await eventually(async () => {
    assert.ok(!isAnswered, "a request is no longer in flight");
    return (await metrics(server))['parlor_connections{kind="http"}'] === 3;
  });
  await quiet.white.get("/rules");
  const exit = server.stop("SIGTERM");

  const released = await poll;
  assert.deepEqual([released.status, released.body], [200, { status: "playing", prompt: null }]);
  assertError(await (await metricsClient(server)).get("//healthz"), 503, "unavailable", /stopping/);
  await assert.rejects(quiet.white.get("/me"), /ECONNREFUSED/);
  await idle.waitForClose();
  await unlock();

  assert.equal((await action).status, 200);
  assert.deepEqual(
    (await Promise.all(closings)).map(([code]) => code),
    [1001, 1001],
  );
  assert.deepEqual(
    stream.messages.map(({ type }) => type),
    ["snapshot", "ok", "update"],
  );
  await line.waitForFact(/square b4N$/);
  await bot.waitForClose();
  assert.equal(await exit, 0);
  assert.doesNotMatch(server.output, / warn /);
  assert.deepEqual(server.column("SELECT count(*) FROM move"), [3]);
}

// A write waits three seconds for a locked database, and the lock must be released before then.
test("SIGTERM answers what is in flight, and then closes everything", (t) =>
  retryIfSlowerThan(3000, () => stopWithRequestsInFlight(t)));

test("a stalled client delays the stop only for a while, or until a second signal", async (t) => {
  // The server cuts clients off four seconds after the signal, and exits in any case after five.
  for (const [signals, limit] of [
    [1, 5000],
    [2, 4000],
  ]) {
    await retryIfSlowerThan(limit, async () => {
      const server = await Server.start(t);
      await connectRaw(t, server.port, "GET /api/v1/me HTTP/1.1\r\n");
      await new Client(server).get("/me");
      if (signals === 2) {
        server.process.kill("SIGINT");
        await eventually(() => /stopping/.test(server.output));
      }
      assert.equal(await server.stop("SIGINT"), 0);
      assert.equal(/cut off: 1/.test(server.output), signals === 1);
    });
  }
});
