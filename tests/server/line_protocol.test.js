import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Client, fold } from "../support/client.js";
import { LINE_FLAGS, Line, linePort } from "../support/line.js";
import { eventually, ROOT, Server } from "../support/parlor.js";
import { TIMEOUT } from "../support/wait.js";

const act = (action, more) => ({ "@action": "ACT", properties: { action, ...more } });

test("the course's example: A is drawn, laid south of D at R180, and takes a follower", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const person = await Client.guest(server, "heron");
  const { id } = await person.create({
    game: "carcassonne",
    seats: ["open", "me"],
    seed: "any",
    options: { deck: "A" },
  });
  const student = await Line.logIn(t, server);
  const visitor = await Line.logIn(t, server);
  await visitor.askOk(`JOIN GAME ${id} -visitor`);
  await student.askOk(`JOIN GAME ${id}`);
  await student.waitForFact("Prompt@1 actions draw");

  const before = student.events.length;
  student.send({ "@action": "DRAW_CARD" });
  await student.waitForFact("Session@1 prompt Prompt@2");
  const drawn = student.events
    .slice(before)
    .map(({ "@ts": _, ...event }) => Object.values(event).join(" "));
  const positions = [1, 2, 3].flatMap((n) => [
    `Field@2 meeplePositions MeeplePosition@2${n}`,
    `MeeplePosition@2${n} field Field@2`,
    `MeeplePosition@2${n} name ${n}`,
    `MeeplePosition@2${n} meeple`,
  ]);
  for (const event of [
    "Field@2 rotation R0",
    "Field@2 name A",
    "Field@2 game",
    "CarcassonneGame@1 drawnCard Field@2",
    ...positions,
  ]) {
    assert.ok(drawn.includes(event), event);
  }

  const linked = drawn.indexOf("CarcassonneGame@1 drawnCard Field@2");
  assert.ok(
    !drawn.slice(linked).some((event) => /^(Field|MeeplePosition)@/.test(event)),
    "the tile comes first",
  );

  const entries = Object.entries({ x: "0", y: "1", rotation: "R180" }).map(
    ([key, value]) => `"entry":${JSON.stringify({ key, value })}`,
  );
  student.send(`{"@action":"PLAY_CARD","properties":{${entries.join(",")}}}`);
  student.send({ "@action": "PLACE_MEEPLE", properties: { position: "1", prompt: "Prompt@3" } });
  for (const line of [student, visitor]) {
    await line.waitForFact("CarcassonneGame@1 currentPlayer Player@1");
    for (const fact of [
      "Session@1 knownDeal true",
      "Session@1 options deck=A",
      "Field@1 name D",
      "Field@1 neighbors OrientationToFieldEntry@12",
      "OrientationToFieldEntry@12 key SOUTH",
      "OrientationToFieldEntry@12 value Field@2",
      "Field@2 neighbors OrientationToFieldEntry@20",
      "OrientationToFieldEntry@20 key NORTH",
      "OrientationToFieldEntry@20 value Field@1",
      "Field@2 game CarcassonneGame@1",
      "Field@2 y 1",
      "Meeple@1 meeplePosition MeeplePosition@21",
      "MeeplePosition@21 meeple Meeple@1",
      `Player@0 name ${student.name}`,
    ]) {
      assert.ok(line.view.includes(fact), fact);
    }
    assert.ok(
      line.events.some((e) => e["@src"] === "Field@2" && e["@nv"] === "R180" && e["@ov"] === "R0"),
    );
    // To a client that reads a missing value as null, a second announcement would undo the link.
    assert.equal(
      line.events.filter((e) => e["@src"] === "Field@1" && e["@prop"] === "game").length,
      1,
    );
  }
  assert.deepEqual(
    visitor.view.filter((fact) => !fact.startsWith("Session@")),
    fold((await person.state(id)).events),
  );
  assert.ok(!visitor.lines.join().includes("Prompt"));
  assert.equal((await person.act(id, 1, "draw")).status, 200);
});

test("HELP alone leads to a game against a bot", async (t) => {
  const line = await Line.open(t, await Server.start(t, ...LINE_FLAGS));
  assert.equal(line.greeting, "SE1-Server 1.0, Timeout set to 3600000ms");
  const steps = (await line.askOk("help"))
    .filter((text) => /^ {2}\d\./.test(text))
    .map((text) => text.slice(5));
  await line.askOk((await line.askOk(steps[0])).find((text) => text.startsWith("LOGIN")));
  assert.ok(!(await line.askOk("HELP")).join().includes(steps[2]), "each reader gets another name");
  assert.match((await line.askOk("HELP end_turn")).join(), /END_TURN/);
  await line.askOk(steps[2]);
  await line.askOk(steps[3]);
  line.send(steps[4]);
  await line.waitForFact("Prompt@1 actions draw");
  line.send(steps[5].slice(steps[5].indexOf("{")));
  await line.waitForFact(/^Prompt@2 actions place /);
  line.send("help");
  await line.waitForFact(/^Help@\d+ text .*PLAY_CARD.*"rotation"/);
});

test("the transcript in docs/line-protocol.md is what the server says", async (t) => {
  const [, transcript] = /```transcript\n([^`]*)```/.exec(
    readFileSync(join(ROOT, "docs/line-protocol.md"), "utf8"),
  );
  const server = await Server.start(t, ...LINE_FLAGS);
  const line = await Line.open(t, server);
  const general = (text) =>
    text
      .replace(/"@ts":"\d+"/, "")
      .replace(/test\w{5}\b/g, "NAME")
      .replace(/:\d+\/t\//, "")
      .replace(/\w{16,}/g, (word) =>
        /\d|[A-Z].*[A-Z].*[A-Z].*[A-Z].*[A-Z]/.test(word) ? "ID" : word,
      );

  let said = line.greeting;
  let skipping = false;
  for (const expected of transcript.trimEnd().split("\n")) {
    if (expected === "...") {
      skipping = true;
    } else if (expected.startsWith("> ")) {
      line.send(
        expected.startsWith("> LOGIN")
          ? line.lines.findLast((text) => text.startsWith("LOGIN"))
          : expected.slice(2),
      );
    } else {
      said ??= await line.next();
      while (skipping && general(said) !== general(expected))
        said = await line.next().catch(() => assert.fail(expected));
      assert.equal(general(said), general(expected));
      [said, skipping] = [null, false];
    }
  }
});

test("the starter client plays each game to its end", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  for (const kind of ["carcassonne", "trid"]) {
    const args = [join(ROOT, "examples/line_client.py"), "127.0.0.1", await linePort(server), kind];
    const { stdout } = await promisify(execFile)("python3", args, { timeout: TIMEOUT });
    const stored = server.column(`SELECT s.name || ' ' || result_name || ' ' || score FROM seat s
      JOIN game g ON g.id = game_id JOIN result r ON r.id = result_id WHERE kind = '${kind}' ORDER BY seat`);
    assert.deepEqual(stdout.trimEnd().split("\n").slice(1), stored);
  }
  server.assertConsistent();
});

test("the lobby has the page's accounts, and takes a token for a password", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const { token } = (
    await new Client(server).post("/accounts", {
      name: "River Otter",
      password: "under the bridge",
    })
  ).body;
  const line = await Line.open(t, server);
  assert.match((await line.ask("LIST GAMES"))[0], /^ERROR: log in first/);
  for (const wrong of ['"River Otter" over the bridge', `heron ${token}`]) {
    assert.deepEqual(await line.ask(`LOGIN ${wrong}`), ["ERROR: wrong name or password"]);
  }
  for (const secret of ["under the bridge", '"under the bridge"', token]) {
    assert.deepEqual(await line.askOk(`login "river otter" ${secret}`), [
      'USER NICK="River Otter" EMAIL=- ROLE=USER',
    ]);
    assert.deepEqual(await line.askOk("list users"), ['USER NICK="River Otter" STATE=LOBBY']);
    await line.askOk("LOGOUT");
    assert.match((await line.ask("LIST USERS"))[0], /^ERROR/);
  }
});

test("games are made, listed, left and rejoined by name, also after a crash", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const [host, guest, late] = [
    await Line.logIn(t, server),
    await Line.logIn(t, server),
    await Line.logIn(t, server),
  ];
  await (await Client.guest(server, "private")).create();
  await host.askOk('CREATE GAME "our game" -maxPlayers 2 -option river');
  assert.match((await guest.ask('CREATE GAME "our game"'))[0], /^ERROR: .*has the name/);
  await late.askOk('JOIN GAME "our game" -visitor false');
  assert.match(
    (await guest.askOk("LIST GAMES")).join(),
    /^GAME NAME="our game" PLAYERS=1\/2 STATUS=JOINING KIND=carcassonne ID=\w+ URL=\S+$/,
  );
  await late.askOk('{"@action":"LEAVE_GAME"}');

  await host.askOk('JOIN GAME "our game"');
  await guest.askOk('JOIN GAME "our game"');
  assert.deepEqual(await late.ask('JOIN GAME "our game"'), [
    "ERROR: every seat at this table is taken",
  ]);
  host.send(act("draw"));
  await host.waitForFact("Session@1 prompt Prompt@2");

  await server.crashAndRestart();
  const again = await Line.open(t, server);
  await again.askOk(host.login);
  await again.askOk('JOIN GAME "our game"');
  await again.waitForFact("Session@1 status playing");
  assert.deepEqual(again.view, host.view);
  again.send(act("draw", { prompt: 1 }));
  again.send({ "@action": "RESIGN" });
  await again.waitForFact("Result@1 result win");
  assert.ok(!again.lines.join().includes("Error@"));
  assert.deepEqual(server.column("SELECT move_notation FROM move"), ["draw"]);
});

test("a host who cancels a table frees its name", async (t) => {
  const host = await Line.logIn(t, await Server.start(t, ...LINE_FLAGS));
  await host.askOk("CREATE GAME ours -option with=big,pig");
  await host.askOk("JOIN GAME ours");
  host.send({ "@action": "CANCEL" });
  await host.waitForFact("Session@1 status aborted");
  await host.askOk("LEAVE_GAME");
  await host.askOk("CREATE GAME ours");
});

test("a program follows its seat when the seats are drawn by lot", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const host = await Client.guest(server, "heron");
  const seats = new Set();
  for (const seed of "abcdef") {
    const { id, invite } = await host.create({
      seats: ["open", "open"],
      shuffle_seats: true,
      seed,
    });
    const line = await Line.logIn(t, server);
    await line.askOk(`JOIN GAME ${invite}`);
    await line.waitForFact("Session@1 player Player@0");
    const { seat } = (await host.post(`/games/${id}/join`)).body;
    await line.waitForFact("Session@1 status playing");
    assert.ok(line.view.includes(`Session@1 player Player@${1 - seat}`));
    seats.add(seat);
  }
  assert.equal(seats.size, 2);
});

test("a refusal in a game is an Error object, and changes nothing", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const [first, second, visitor] = [
    await Line.logIn(t, server),
    await Line.logIn(t, server),
    await Line.logIn(t, server),
  ];
  await first.askOk("CREATE GAME ours");
  await first.askOk("JOIN GAME ours");
  await visitor.askOk("JOIN GAME ours -visitor true");
  await second.askOk("JOIN GAME ours");
  await first.waitForFact("Prompt@1 actions draw");

  const errors = new Map();
  for (const [line, sent, code, cause] of [
    [first, "{oops", "malformed", /JSON/],
    [first, "[".repeat(500), "malformed", /no command/],
    [first, { properties: {} }, "malformed", /@action/],
    [first, { "@action": "FLY" }, "malformed", /no command "FLY"/],
    [first, { "@action": "PLAY_CARD", properties: { x: 0 } }, "malformed", /needs the property y/],
    [first, { "@action": "END_TURN" }, "illegal_action", /begins with drawing/],
    [first, act("draw", { prompt: "7" }), "stale_prompt", /open prompt is 1/],
    [second, { "@action": "DRAW_CARD" }, "stale_prompt", /not your turn/],
    [visitor, { "@action": "DRAW_CARD" }, "forbidden", /visitor/],
    [visitor, { "@action": "START_GAME" }, "forbidden", /visitor/],
  ]) {
    errors.set(line, (errors.get(line) ?? 0) + 1);
    line.send(sent);
    assert.match(await line.waitForFact(new RegExp(`^Error@${errors.get(line)} message`)), cause);
    assert.ok(line.view.includes(`Error@${errors.get(line)} code ${code}`));
  }
  assert.deepEqual(server.column("SELECT count(*) FROM move"), [0]);
});

test("a bad line in the lobby gets one ERROR line", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const line = await Line.logIn(t, server);
  for (const [command, cause] of [
    ["DANCE", /no command "DANCE"/],
    ["LIST ACHIEVEMENTS", /no command/],
    ["HELP DANCE", /no command/],
    ["CREATE GAME", /needs a name/],
    ["CREATE GAME x -maxPlayers 1", /two seats/],
    ["CREATE GAME x -maxPlayers 6", /sixth player/],
    ["CREATE GAME x -maxPlayers many", /small number/],
    ["CREATE GAME x -game go", /no game "go"/],
    ["CREATE GAME x -option deck=A", /needs a seed/],
    ["CREATE GAME x -option with=big -option with=pig", /given twice/],
    ["CREATE GAME x -fast", /no flag/],
    ["JOIN GAME nowhere", /no game "nowhere"/],
    ["MSG USER nobody hello", /unknown user/],
    ["MSG ALL \u001b[2J", /control character/],
  ]) {
    const answer = await line.ask(command);
    assert.equal(answer.length, 1);
    assert.match(answer[0], cause);
  }
  assert.deepEqual(server.column("SELECT count(*) FROM game"), [0]);
  assert.match((await line.ask("x".repeat(100_000)))[0], /^ERROR: a line has at most/);
  await eventually(() => line.socket.destroyed);
});

test("messages reach the lobby as lines, and a table as events", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const [writer, idle, playing] = [
    await Line.logIn(t, server),
    await Line.logIn(t, server),
    await Line.logIn(t, server),
  ];
  await playing.askOk("CREATE GAME ours");
  await playing.askOk("JOIN GAME ours");
  await writer.askOk('MSG ALL hello "all"');
  await writer.askOk(`MSG USER ${idle.name} just you`);
  assert.deepEqual(
    [await idle.next(), await idle.next()],
    [`MSG FROM=${writer.name} TO=ALL hello "all"`, `MSG FROM=${writer.name} TO=USER just you`],
  );
  await playing.waitForFact('Message@1 text hello "all"');
  assert.ok(!playing.lines.join().includes("just you"));
});

test("a script that closes its end still gets every answer", async (t) => {
  const socket = connect(await linePort(await Server.start(t, ...LINE_FLAGS)), "127.0.0.1");
  socket.end("NOOP\n\nCREATE TESTPLAYER\nNOOP");
  assert.equal((await socket.toArray()).join("").match(/^OK$/gm).length, 3);
});
