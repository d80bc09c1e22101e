import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { mjaiPort } from "../support/hosting.js";
import { LINE_FLAGS, Line } from "../support/line.js";
import { logIn, PASSWORD, register } from "../support/mail.js";
import { eventually, jsonLines, PARLOR, parlor, Server, tempFolder } from "../support/parlor.js";

const ALL_PORTS = [...LINE_FLAGS, "--mjai-port", "0"];

const operate = ({ db }, command, ...args) => parlor([command, "--db", db, ...args]);

function enrol(list, ...flags) {
  const db = join(tempFolder(), "club.db");
  const outcome = parlor(["enrol", "--db", db, "--json", ...flags, "-"], list);
  return { ...outcome, names: jsonLines(outcome.stdout).map(({ name }) => name) };
}

/** Returns the messages that follow the greeting, as they come. */
async function joinByMjai(t, server, fields) {
  const socket = connect(await mjaiPort(server), "127.0.0.1");
  t.after(() => socket.destroy());
  const lines = createInterface(socket);
  await once(lines, "line");
  const messages = [];
  lines.on("line", (line) => messages.push(JSON.parse(line)));
  socket.write(`${JSON.stringify({ type: "join", ...fields })}\n`);
  return messages;
}

test("a class list is read however it was saved", () => {
  const names = ["Žofie Nováková", "O'Neil, Sam"];
  const table = 'No.\tName\r\n1\tŽofie Nováková\r\n2\t"O\'Neil, Sam"\r\n';
  for (const [list, ...flags] of [
    ['Žofie\u00a0 Nováková \n\n"O\'Neil, Sam"'],
    ['\ufeffNAME\r\nŽofie Nováková\r\n"O\'Neil, Sam"\r\n'],
    [Buffer.from(`\ufeff${table}`, "utf16le")],
    [`~~~csv\n${table}~~~\n`.replaceAll("~", "`")],
    ['Surname\nŽofie Nováková\n"O\'Neil, Sam"'],
    ["Class 7b;;\n;;\nLast name;First_name;Born\nNováková;Žofie;2013\n;;\nSam;O'Neil,;2012\n"],
    ["Jméno;Třída\nŽofie Nováková;7b\nJméno;Třída\nO'Neil, Sam;7b", "--column", "jméno"],
  ]) {
    const { status, stderr, names: made } = enrol(list, ...flags);
    assert.deepEqual([status, made], [0, names], stderr);
  }
  assert.deepEqual(
    enrol(Buffer.from('José\n"Ace" Jones\n', "latin1"), "--encoding", "latin1").names,
    ["José", '"Ace" Jones'],
  );
});

test("a bad line is named, and the others still get their accounts", () => {
  const list = `name,password\nada,\nADA,\n${"x".repeat(41)},\nbo,short\n,a password\nc,d,e\nzed,\n`;
  const { status, stderr, names } = enrol(list);
  assert.deepEqual([status, names], [1, ["ada", "zed"]]);
  assert.match(
    stderr,
    /-: line 3: .*already.*line 4: .*40.*line 5: a password.*line 6: a name.*line 7: .*columns/s,
  );

  assert.match(enrol("ada,ada@example.org\n").stderr, /line 1: .*no header.*--column/);
  for (const [unusable, cause] of [
    [enrol("\n"), /no names/],
    [enrol("PK\x03\x04\0\0"), /zip archive.*save it as CSV/],
    [enrol("name\nada\n", "--column", "Vorname"), /heading "Vorname"/],
  ]) {
    assert.equal(unusable.status, 2);
    assert.match(unusable.stderr, cause);
  }
});

test("a line that may be a heading makes no account until the operator has said what it is", () => {
  for (const [list, line, heading] of [
    ["Jméno\nada\nbo\n", 1, "Jméno"],
    ["Třída 7b\nJméno a příjmení\nada\nbo\n", 2, "Jméno a příjmení"],
    ["生徒氏名\nada\nbo\n", 1, "生徒氏名"],
    ["Izena\nAda Vole\nBo Stoat\n", 1, "Izena"],
  ]) {
    const { status, stderr, names } = enrol(list);
    assert.deepEqual([status, names], [2, []]);
    assert.match(
      stderr,
      RegExp(`line ${line}: "${heading}" may be a heading.*--column.*--no-header`),
    );
    const lines = list.trim().split("\n");
    assert.deepEqual(enrol(list, "--column", heading).names, lines.slice(line));
    assert.deepEqual(enrol(list, "--no-header").names, lines);
  }
  for (const list of ["ada\nbo\nCy Vole", "Schüler 1\nSchüler 2", "Ada Vole\nbo\ncy"])
    assert.deepEqual(enrol(list).names, list.split("\n"));
});

test("the server's own names get no account", () => {
  const { status, stderr, names } = enrol("name\nEasy bot\nformer PLAYER\nada\n");
  assert.deepEqual([status, names], [1, ["ada"]]);
  assert.match(stderr, /line 2: the server itself uses.*line 3: the server itself uses/s);
});

test("the file of passwords is private, and a second run adds to it", () => {
  const folder = tempFolder();
  const [db, file, list] = ["club.db", "passwords.csv", "list.csv"].map((name) =>
    join(folder, name),
  );
  const run = (target) => parlor(["enrol", "--db", db, "--passwords", target, list]);
  writeFileSync(list, "name,password\nada,\n");
  assert.deepEqual(run(file), { status: 0, stdout: `1 account added to ${file}\n`, stderr: "" });
  const first = readFileSync(file, "utf8");
  assert.match(first, /^name,password\nada,[\w-]{14}\n$/);
  assert.equal(statSync(file).mode & 0o777, 0o600);

  writeFileSync(list, "name,password\nada,\nbo,\n");
  const notes = join(folder, "notes.txt");
  writeFileSync(notes, "buy tiles\n");
  for (const target of [list, db, notes, folder, "/dev/full"])
    assert.equal(run(target).status, 2, target);
  assert.equal(readFileSync(notes, "utf8"), "buy tiles\n");
  // As an editor may save it.
  writeFileSync(file, first.trim());
  assert.equal(run(file).status, 1);
  assert.match(readFileSync(file, "utf8"), RegExp(`^${first}bo,[\\w-]{14}\n$`));

  const script = 'umask 022; echo cy | "$0" enrol --db club.db - > printed.csv';
  execFileSync("sh", ["-c", script, PARLOR], { cwd: folder });
  assert.equal(statSync(join(folder, "printed.csv")).mode & 0o777, 0o600);
});

test("a closed server lets in only the accounts that the operator makes, on every port", async (t) => {
  const server = await Server.start(t, "--no-registration", "--no-guests", ...ALL_PORTS);
  const stranger = new Client(server);
  const { registration, guests } = (await stranger.get("/me")).body;
  assert.deepEqual([registration, guests], [false, false]);
  const newt = { name: "newt", password: PASSWORD };
  assertError(await stranger.post("/guests", newt), 403, "forbidden", /no guests/);
  assertError(await stranger.post("/accounts", newt), 403, "forbidden", /registration is closed/);
  for (const path of [
    "/lobby",
    "/lobby/chat",
    "/leaderboards/trid",
    "/players/1",
    "/players/1/games",
  ])
    assertError(await stranger.get(path), 401, "unauthorized", /members/);
  const line = await Line.open(t, server);
  assert.match((await line.ask("CREATE TESTPLAYER"))[0], /^ERROR: .*no guests/);
  const refused = await joinByMjai(t, server, { name: "newt" });
  assert.match((await eventually(() => refused[0])).message, /no guests/);

  const list = `name,password\nada,\n"Bo, Jr",${PASSWORD}\n`;
  const { stdout } = parlor(["enrol", "--db", server.db, "-"], list);
  const [, password] = /^name,password\nada,(\w{4}-\w{4}-\w{4})\n"Bo, Jr",\n$/.exec(stdout);
  assert.equal(parlor(["enrol", "--db", server.db, "-"], list).stdout, "name,password\n");
  assert.equal((await (await logIn(server, "bo, jr")).get("/players/1")).status, 200);
  await line.askOk(`LOGIN ada ${password}`);
  await joinByMjai(t, server, { token: (await logIn(server, "ada", password)).token });
  await eventually(() => server.column("SELECT name FROM seat").includes("ada"));
});

test("a reset password ends every login, on a live server and on a stopped one", async (t) => {
  const server = await Server.start(t);
  const otter = await register(server, "otter");
  const stream = await otter.stream((await otter.create()).id);
  const first = operate(server, "reset-password", "OTTER").stdout.trim();
  assertError(await otter.post("/tokens", { name: "last act" }), 401, "unauthorized");
  await stream.closed();
  const again = await logIn(server, "otter", first);

  await server.stop("SIGTERM");
  const second = operate(server, "reset-password", "otter").stdout.trim();
  const { status, stderr } = operate(server, "reset-password", "nobody");
  assert.equal(status, 2);
  assert.match(stderr, /no account "nobody"/);
  await server.launch();
  assertError(await again.get("/me"), 401, "unauthorized");
  await logIn(server, "otter", second);
});

test("a ban reaches a live server's streams and lines at once, and can be lifted", async (t) => {
  const server = await Server.start(t, ...ALL_PORTS);
  const weasel = await register(server, "weasel");
  const { id } = await weasel.create();
  const stream = await weasel.stream(id);
  const line = await Line.open(t, server);
  await line.askOk(`LOGIN weasel ${PASSWORD}`);

  const { stdout } = operate(server, "ban", "Weasel", "--reason", "ask Ms Heron");
  assert.match(stdout, new RegExp(`is banned.*${id}`, "s"));
  assert.equal(await line.next(), "ERROR: this login has ended");
  await stream.assertAlreadyEnded();
  assertError(await weasel.get("/me"), 401, "unauthorized");
  const heron = await Client.guest(server, "heron");
  await eventually(async () => (await heron.state(id)).status === "aborted");
  assertError(await heron.get(`/players/${weasel.id}`), 404, "not_found");
  const challenge = { game: "trid", seats: ["me", "player:weasel"] };
  assertError(await heron.post("/games", challenge), 422, "bad_option", /no longer plays here/);

  const tryWith = (password) => new Client(server).post("/sessions", { name: "weasel", password });
  assertError(await tryWith(PASSWORD), 403, "forbidden", /banned this account: ask Ms Heron/);
  assertError(await tryWith("a guess"), 401, "unauthorized");
  const second = await Line.open(t, server);
  assert.match((await second.ask(`LOGIN weasel ${PASSWORD}`))[0], /^ERROR: .*banned/);

  assert.match(operate(server, "unban", "weasel").stdout, /no longer banned/);
  await second.askOk(`LOGIN weasel ${PASSWORD}`);
  await second.askOk("LIST GAMES");
  assertError(await weasel.get("/me"), 401, "unauthorized");
});

test("of two guests with one name, the operator bans one by id", async (t) => {
  const server = await Server.start(t, ...ALL_PORTS);
  const innocent = await Client.guest(server, "stoat");
  await Client.guest(server, "heron");
  const messages = await joinByMjai(t, server, { name: "Stoat" });
  await eventually(() => server.column("SELECT name FROM seat").includes("Stoat"));
  const { status, stderr } = operate(server, "ban", "stoat");
  assert.equal(status, 2);
  assert.match(stderr, /2 players are called "stoat".*--id/);

  const stoats = () => jsonLines(operate(server, "players", "--json", "sto").stdout);
  assert.equal(operate(server, "ban", "--id", `${stoats()[1].id}`).status, 0);
  assert.match((await eventually(() => messages[0])).message, /login has ended/);
  assert.deepEqual(
    stoats().map(({ banned }) => banned),
    [false, true],
  );
  assert.equal((await innocent.get("/me")).status, 200);
});

test("a player's open games are their seats and invitations at tables that are not over", async (t) => {
  const server = await Server.start(t);
  const [vole] = [await register(server, "vole"), await register(server, "newt")];
  const { id, white, black } = await startGame(server);
  await white.create({ seats: ["me", "player:vole"] });
  await vole.create({ seats: ["me", "player:newt"] });
  await black.command(id, "resign");

  const players = jsonLines(operate(server, "players", "--json").stdout);
  assert.deepEqual(
    players.map(({ name, open_games }) => `${name} ${open_games}`),
    ["vole 2", "newt 1", "otter 1", "heron 0"],
  );
});

test("an aborted game ends on a live server without a result, and a finished one stands", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const { id, white, black, play } = await startGame(server);
  const line = await Line.logIn(t, server);
  await line.askOk(`JOIN GAME ${id} -visitor`);
  await line.waitForFact(/status playing/);
  await play("b4N");
  const stream = await white.stream(id);
  assert.equal(
    operate(server, "abort", `${server.url}/t/${id}/?move=3`).stdout,
    `${id} is aborted.\n`,
  );
  await eventually(() => stream.messages.some(({ status }) => status === "aborted"));
  await line.waitForFact(/status aborted/);
  assertError(await black.act(id, 1, "b5B"), 409, "stale_prompt");
  assert.deepEqual(server.column("SELECT result_id FROM seat"), [null, null]);
  assert.match(operate(server, "abort", id).stdout, /already/);

  const finished = await startGame(server);
  await finished.white.command(finished.id, "resign");
  assert.equal(operate(server, "abort", finished.id).status, 1);
  assert.equal(operate(server, "abort", "nowhere").status, 2);
  server.assertConsistent();
});
