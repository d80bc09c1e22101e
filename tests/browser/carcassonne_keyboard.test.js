// Carcassonne without a pointer, and without sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, withoutIsolates } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

const TURNS = ["as drawn", "turned right", "turned round", "turned left"];

const plain = (text) => withoutIsolates(text).normalize("NFKC");

/** A person with a screen reader. `hears` takes exactly what has been announced since last time. */
async function listen(t, server, client, id) {
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openTable(client, id);
  await page.locator(".land-bar[data-step=place]").waitFor();
  await page.locator(".table-announcer").evaluate((log) => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        window.heard.push(...[...addedNodes].map((line) => line.textContent));
    }).observe(log, { childList: true });
  });
  return Object.assign(person, {
    async hears(...lines) {
      await page.waitForFunction((count) => window.heard.length >= count, lines.length);
      const heard = await page.evaluate((count) => window.heard.splice(0, count), lines.length);
      assert.deepEqual(heard.map(plain), lines);
    },
    async types(text) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    async passage(heading) {
      await page.locator(".text-table[aria-busy=false]").waitFor();
      const lines = page.locator(`.text-table div:has(> h3:text-is("${heading}")) li`);
      return (await lines.allTextContents()).map(plain);
    },
  });
}

test("a game is typed, and all that happens is announced once", async (t) => {
  const server = await Server.start(t);
  const options = { deck: "F U E V H", max_tiles: 5 };
  const order = { game: "carcassonne", seed: "a", options };
  const { id, white, play } = await startGame(server, order);
  const person = await listen(t, server, white, id);
  const { page } = person;
  await eventually(async () => (await page.locator(".table-announcer p").count()) > 0);
  await page.evaluate(() => window.heard.splice(0));
  await page.keyboard.press("/");
  await page.locator(".text-play input:focus").waitFor();

  assert.deepEqual(await person.passage("The drawn tile"), [
    "Edges: city to the east and west, field to the north and south.",
    "As drawn: city to the east and west with a pennant.",
    "Turned right: city to the north and south with a pennant.",
  ]);
  assert.deepEqual(await person.passage("Places where it fits"), [
    "Cell 1 0, as drawn. Extends the unclaimed city, 2 tiles, 1 pennant, 1 open end.",
    "Cell -1 0, turned right. Joins no road or city.",
  ]);
  await person.audit("land-text");
  for (const [typed, why] of Object.entries({
    "1 0 right": "The tile's field would meet a city to the west.",
    "5 5": "The cell 5, 5 shares no edge with a tile.",
    "0, 0": "A tile already lies at 0, 0.",
    skip: "The drawn tile has to be placed first.",
    "what now": "Type a cell and how the tile lies",
  })) {
    await person.types(typed);
    await person.sees(why);
  }

  await person.types("1,0");
  await person.hears(
    "otter lays a tile at 1 0: city to the east and west with a pennant. Extends the unclaimed city, 2 tiles, 1 pennant, 1 open end.",
    "Spot 1, field to the north. Unclaimed field, 0 finished cities, 1 unfinished city.",
    "Spot 2, field to the south. Unclaimed field, 0 finished cities, 1 unfinished city.",
    "Spot 3, city to the east and west with a pennant. Unclaimed city, 2 tiles, 1 pennant, 1 open end.",
  );
  for (const [typed, why] of Object.entries({
    field: "The spots: 1 field to the north, 2 field to the south",
    "big follower in the city": "This game has no big follower.",
    9: "This tile has no position 9. The spots: 1 field to the north",
    "not in the city, skip": "Type the number of a spot",
  })) {
    await person.types(typed);
    await person.sees(why);
  }
  await person.types("Knight");
  await person.hears("otter puts the follower in the city.", "At hand: 6 followers.");

  await play("draw", "place 0 1 R0", "meeple 3");
  await person.hears(
    "heron lays a tile at 0 1: road to the north and south. Extends the unclaimed road, 2 tiles, 2 open ends.",
    "heron puts the follower on the road.",
    "You draw: city to the north.",
    "It fits in 12 ways.",
  );
  assert.equal(
    (await person.passage("Places where it fits"))[0],
    "Cell 2 0, turned left. Completes the city of otter, 3 tiles, 1 pennant.",
  );
  assert.deepEqual(await person.passage("Held features"), [
    "City of otter, 2 tiles, 1 pennant, 1 open end. Worth 3 points if the game ended now. Figures at 1 0. Open at 2 0.",
    "Road of heron, 2 tiles, 2 open ends. Worth 2 points if the game ended now. Figures at 0 1. Open at 0 -1, 0 2.",
  ]);
  assert.equal(
    (await person.passage("Latest moves"))[0],
    "heron: Tile at 0 1: road to the north and south.",
  );
  await person.types("?tile at 0 1");
  await page
    .locator(".text-answer", { hasText: /north and south\. .heron.: follower on the road/ })
    .waitFor();
  await person.types("?0, -1");
  await page.locator(".text-answer", { hasText: /Open at 0.-1/ }).waitFor();
  await person.types("?1 0");
  const answer = page.locator(".text-answer", { hasText: /Figures at 1.0/ });
  assert.doesNotMatch(await answer.textContent(), /Cell -1.0/);
  await person.types("-1 0");
  await person.sees("There it fits: as drawn, turned round, turned left.");

  await person.types("2 0 city to the west");
  await person.hears(
    "otter lays a tile at 2 0: city to the west. Completes the city of otter, 3 tiles, 1 pennant.",
    "Spot 1, field to the east. Unclaimed field, 1 finished city.",
  );
  await person.types("city");
  await person.sees("That city already holds a follower.");
  await person.types("no follower");
  await person.hears(
    "otter places no follower.",
    "City: 8 for otter (3 tiles × 2 + 1 pennant × 2 = 8)",
    "Scores: otter 8, heron 0.",
    "At hand: 7 followers.",
  );

  await play("draw", "place 0 2 R90", "end_turn");
  await person.hears(
    "heron lays a tile at 0 2: road to the north and west. Extends the road of heron, 3 tiles, 2 open ends. Extends the unclaimed field, 1 finished city.",
    "heron places no follower.",
    "You draw: city to the west, city to the east.",
    "It fits in 8 ways.",
  );
  await person.types("place 2 -1 R0");
  await page.locator(".land-bar[data-step=figure]").waitFor();
  await page.waitForFunction(() => window.heard.length >= 4 && window.heard.splice(0));
  await person.types("city east");
  await person.hears(
    "otter puts the follower in the city.",
    "Final scoring",
    "City: 1 for otter (1 tile × 1 = 1)",
    "Road: 3 for heron (3 tiles × 1 = 3)",
    "Scores: otter 9, heron 3.",
  );
  await person.seesStatus("with 9 points to 3");
  assert.deepEqual(await page.evaluate(() => window.heard), []);
});

test("the map is played with Tab and keys, tells each choice, and keeps the focus", async (t) => {
  const server = await Server.start(t);
  const options = { abbot: true, deck: "E B U V", max_tiles: 4 };
  const { id, white, play } = await startGame(server, { game: "carcassonne", seed: "a", options });
  const person = await listen(t, server, white, id);
  const { page } = person;
  const describes = (text) => page.locator(".land-live-region", { hasText: text }).waitFor();
  const told = (text) => page.locator(".table-announcer p", { hasText: text }).waitFor();
  async function tabTo(selector, key = "Tab") {
    await page.locator(selector).waitFor();
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 40, `${selector} is out of the keyboard's reach`);
      await page.keyboard.press(key);
    }
  }

  await tabTo('[data-cell="-1 0"]');
  await person.audit("land-focus");
  await page.keyboard.press("Enter");
  await describes("Cell -1 0, as drawn. Joins no road or city.");
  await page.keyboard.press("r");
  await describes("Cell -1 0, turned round.");
  await page.keyboard.press("n");
  await describes("Cell 1 0, turned left. Completes the unclaimed city, 2 tiles.");
  await tabTo(".land-buttons .primary", "Shift+Tab");
  await page.keyboard.press("Enter");
  await page.locator(".land-map:focus").waitFor();

  await tabTo('[data-spot="2"]');
  await page.keyboard.press("Enter");
  await describes("Spot 2, city to the west. Unclaimed city, 2 tiles. Follower");
  await page.keyboard.press("Space");
  await told(/otter. claims the finished city/);

  await play("draw", "place -1 0 R0", "meeple 2 abbot");
  await page.locator(".land-bar[data-step=place]").waitFor();
  for (const key of ["n", "Space"]) await page.keyboard.press(key);
  await page.locator(".land-bar[data-step=figure]").waitFor();
  await page.keyboard.press("x");
  await told(/otter. places no follower/);
  await play("draw", "place 0 1 R90", "recall");
  await told(/heron. recalls the abbot/);
  await person.seesStatus(/points/);
  await page.locator(".land-map:focus").waitFor();
});

test("with every expansion, the places that are described are those that are legal", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const { id } = await client.create({
    game: "carcassonne",
    seats: ["me", "bot:random"],
    pace: "instant",
    seed: "a",
    // Bends in a row, which the river's rule restricts.
    options: { river: true, inns: true, traders: true, max_tiles: 16, deck: "RI10 RI08 RI09 RI10" },
  });
  const person = await listen(t, server, client, id);
  await person.page.keyboard.press("/");
  const promptAfter = (last) =>
    eventually(async () => {
      const { prompt, status } = await client.state(id);
      if (status === "finished") return { over: true };
      return prompt?.id > last && /place|meeple/.test(prompt.actions) && prompt;
    });

  let turns = 0;
  for (let prompt = await promptAfter(0); !prompt.over; prompt = await promptAfter(prompt.id)) {
    const { actions } = prompt;
    const step = actions[0].startsWith("place") ? "place" : "figure";
    await person.page.locator(`.land-bar[data-step=${step}]`).waitFor();
    if (step === "figure") {
      await person.types(turns % 2 ? "skip" : actions.find((one) => /^meeple/.test(one)).slice(7));
      continue;
    }
    const lines = await person.passage("Places where it fits");
    const ways = lines.map((line) => /^Cell (\S+ \S+), ([^.]+)/.exec(line));
    const described = ways.map(([, cell, turn]) => `place ${cell} R${90 * TURNS.indexOf(turn)}`);
    // Of the rotations that look alike, only the first is described.
    const looks = (await person.passage("The drawn tile")).length - 1;
    const legal = actions.filter((action) => Number(action.split("R")[1]) < 90 * looks);
    assert.deepEqual([...described].sort(), legal.sort());
    await person.types(ways[0][0]);
    turns++;
  }
  assert.ok(turns >= 7);
});

test("at days a move a typed tile is confirmed, and without farmers no field is offered", async (t) => {
  const server = await Server.start(t);
  const options = { farmers: false, deck: "E U V" };
  const order = { game: "carcassonne", seed: "a", options, clock: { days: 3 } };
  const { id, white, play } = await startGame(server, order);
  await play("draw", "place 1 0 R270", "end_turn", "draw", "place 0 1 R0", "end_turn");
  const person = await listen(t, server, white, id);
  const { page } = person;
  await page.keyboard.press("/");
  await page.locator(".text-play input:focus").waitFor();
  const places = await person.passage("Places where it fits");
  assert.ok(places.length > 0);
  assert.doesNotMatch(places.join(), /field/);

  await person.types("0 2 right");
  await person.seesStatus("Confirm your move");
  await page.keyboard.press("Enter");
  await page.locator(".land-bar[data-step=figure]").waitFor();
  const spots = await person.passage("Spots on the laid tile");
  assert.deepEqual(spots, [
    "Spot 3, road to the north and west. Unclaimed road, 3 tiles, 2 open ends.",
  ]);
  await page.waitForFunction((spot) => window.heard.includes(spot), spots[0]);
  assert.doesNotMatch(await page.evaluate(() => window.heard.join()), /field/);
});

test("a reload keeps the camera and the drawer, and Space replays an unfinished import", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const person = await Person.open(t, server);
  const { page } = person;
  const turns = [{ player: 0, tile: "E", x: 1, y: 0, rot: 270, meeple: null }];
  const record = { players: 2, options: { sets: ["base"] }, start: "D", turns, end: "none" };
  await person.visitAs(client, "/imports");
  await page.getByLabel("Or paste a game").fill(JSON.stringify(record));
  await person.press("Import the text");
  await person.seesStatus("0 of 1");
  await page.keyboard.press("End");
  await page.waitForURL(/\/t\/\w+$/);
  await page.getByRole("button", { name: "Autoplay", exact: true }).evaluate((button) => {
    window.labels = [];
    new MutationObserver(() => window.labels.push(button.title)).observe(button, {
      attributeFilter: ["title"],
    });
  });
  await page.keyboard.press("Space");
  await page.waitForFunction(() => window.labels.join() === "Stop autoplay,Autoplay");

  const camera = () => page.locator(".land-map > svg > g").getAttribute("transform");
  const fitted = await camera();
  await person.press("Tiles");
  await person.press("Zoom in");
  const zoomed = await camera();
  assert.notEqual(zoomed, fitted);
  await page.reload();
  await page.locator(".land-remaining").waitFor();
  await eventually(async () => (await camera()) === zoomed, "the same camera");
});
