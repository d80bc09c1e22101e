import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { LINE_FLAGS, Line } from "../support/line.js";
import { eventually, Server, verify } from "../support/parlor.js";
import { playOut } from "../support/tables.js";

/** The map shows a caption for 3.2 seconds, or for two if more are waiting. */
const CAPTION_DELAYS = [2000, 3200];
const EXPANSIONS = { river: true, abbot: true, inns: true, traders: true };
/** A point just inside each edge and half-edge of a tile that is 100 wide. */
const PROBES = {
  N: [50, 2],
  E: [98, 50],
  S: [50, 98],
  W: [2, 50],
  NNW: [25, 2],
  NNE: [75, 2],
  ENE: [98, 25],
  ESE: [98, 75],
  SSE: [75, 98],
  SSW: [25, 98],
  WSW: [2, 75],
  WNW: [2, 25],
};

async function sitWithBots(t, device, bots, order) {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const seats = ["me", ...Array(bots).fill("bot:random")];
  const { id } = await client.create({ game: "carcassonne", seats, pace: "instant", ...order });
  const person = await Person.open(t, server, device);
  return { client, id, person };
}

/** Waits for the page to ask for something other than `done`: "place", "figure" or "over". */
async function nextStep({ page }, done) {
  const asked = await page.waitForFunction((done) => {
    if (document.querySelector(".table[data-status=finished]")) return "over";
    const step = document.querySelector(".land-bar")?.dataset.step;
    const turn = `${step} ${document.querySelector(".land-left")?.textContent}`;
    return step && step !== "idle" && turn !== done && turn;
  }, done);
  const mark = await asked.jsonValue();
  return { step: mark.split(" ")[0], mark };
}

/** Plays over the API, near the start tile, until `stop` accepts the prompt or the game ends. */
async function playUntil(client, id, stop) {
  const remoteness = (action) => Math.hypot(...action.split(" ").slice(1, 3)) || 0;
  for (;;) {
    const { prompt } = await client.nextPrompt(id);
    if (!prompt || stop(prompt)) return prompt;
    const [action] = [...prompt.actions].sort((one, other) => remoteness(one) - remoteness(other));
    await client.act(id, prompt.id, action);
  }
}

function shownScores({ page }) {
  return page.locator(".land-score strong").allTextContents();
}

test("tiles are painted, even if the painter's script cannot be fetched at first", async (t) => {
  const { client, id, person } = await sitWithBots(t, PHONE, 1, { seed: "a" });
  const { page } = person;
  let requests = 0;
  await person.context.route("**/*.worker.js", (route) =>
    ++requests === 1 ? route.abort() : route.continue(),
  );
  await person.openTable(client, id);
  for (const place of [".land-map", ".land-drawn"]) {
    const colours = await page.locator(`${place} > canvas[aria-busy=false]`).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 100, `${place} has ${colours} colours`);
  }
  assert.equal(requests, 2);
});

test("a program on the line port plays a person who came by its link", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const program = await Line.logIn(t, server);
  const [made] = await program.askOk("CREATE GAME ours -testgame -option deck=E");
  await program.askOk("JOIN GAME ours");
  const person = await Person.open(t, server);
  await person.page.goto(person.home + /\/t\/\w+/.exec(made)[0]);
  await person.page.getByLabel("Your name").fill("heron");
  await person.press("Take the seat");
  await program.waitForFact("Prompt@1 actions draw");
  for (const action of ["draw", "place 1 0 R270", "meeple 2"])
    program.send({ "@action": "ACT", properties: { action } });

  await eventually(async () => (await shownScores(person)).join() === "4,0");
  // The page draws the person's tile without a click.
  await program.waitForFact("Field@3 drawnBy Player@1");
  program.send({ "@action": "RESIGN" });
  await person.seesStatus("You win");
});

test("a stranger plays a whole game of Carcassonne against the bot", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openForm("otter", { pace: "instant", seed: "a", seats: ["me", "bot:random"] });
  await page.getByRole("radio", { name: "Carcassonne" }).check();
  await page.getByLabel("A bot").check();
  await page.getByText("Variants").click();
  await page.locator(".variants > label select").selectOption("2");
  await person.audit("land-home");
  await person.press("Start a table");

  let turns = 0;
  for (let at = await nextStep(person); at.step !== "over"; at = await nextStep(person, at.mark)) {
    if (at.step === "place") {
      turns++;
      const cells = await page.locator("[data-cell]").count();
      await person.clickAt(`[data-cell] >> nth=${Math.floor(cells / 2)}`);
      if (turns === 15) await person.audit("land-middle");
      await person.clickAt(".land-buttons >> text=Confirm");
    } else if (turns % 2 === 0) {
      await person.clickAt("[data-spot] >> nth=-1");
      if (turns === 6) await person.audit("land-follower");
      await person.clickAt(".land-buttons >> text=Confirm");
    } else {
      await person.clickAt(".land-buttons >> text=Skip");
    }
  }

  const state = await new Client(server).state(page.url().split("/").at(-1));
  const scores = state.results.map(({ score }) => `${score}`);
  assert.equal(state.options.tiny_city, 2);
  assert.deepEqual(await shownScores(person), scores);
  assert.deepEqual(await page.locator(".land-totals tr:last-child td").allTextContents(), [
    "",
    ...scores,
  ]);
  await person.seesStatus(`with ${Math.max(...scores)} points`);
  await person.hasMoves(71);
  await page.locator(".land-caption", { hasText: "Final scoring" }).waitFor();
  await person.audit("land-end");
  server.assertConsistent();

  await page.keyboard.press("Escape");
  await page.locator(".land-light path").first().waitFor({ state: "detached" });
  await page.locator(".land-scoring").first().hover();
  await page.locator(".land-light path").first().waitFor();
  await person.press("Start [of the game]");
  await eventually(async () => (await shownScores(person)).join() === "0,0");
});

test("on a phone the map pans and pinches, and only a confirmed tile is sent", async (t) => {
  const { client, id, person } = await sitWithBots(t, PHONE, 1, { seed: "b" });
  const { page } = person;
  await playUntil(client, id, ({ id, actions }) => id > 30 && actions[0] === "draw");
  await person.openTable(client, id);
  const { mark } = await nextStep(person);
  const before = await client.state(id);

  const touchscreen = await person.context.newCDPSession(page);
  async function swipe(from, to) {
    for (const [type, points] of Object.entries({
      touchStart: from,
      touchMove: to,
      touchEnd: [],
    })) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  const cell = () => page.locator("[data-cell]").first().boundingBox();
  const start = await cell();
  const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  await swipe([[x, y]], [[x + 30, y + 40]]);
  await eventually(async () => Math.round((await cell()).y - start.y) === 40);
  assert.equal(await page.locator("[data-cell][aria-pressed=true]").count(), 0);
  await swipe(
    [
      [170, 400],
      [220, 400],
    ],
    [
      [145, 400],
      [245, 400],
    ],
  );
  await eventually(async () => Math.round((await cell()).width / start.width) === 2);
  const zoomed = await cell();
  await page
    .getByRole("button", { name: /^Pan (east|west)/ })
    .first()
    .tap();
  await eventually(async () => Math.round(Math.abs((await cell()).x - zoomed.x)) === 120);
  await page.getByRole("button", { name: "Fit all" }).tap();
  await eventually(async () => (await cell()).width === start.width);

  await page.getByRole("button", { name: "Confirm" }).tap();
  await person.sees("Choose an outlined cell first.");
  await person.clickAt("[data-cell] >> nth=0");
  await page.locator("[data-cell][aria-pressed=true]").tap();
  await person.audit("land-phone-tile");
  assert.deepEqual((await client.state(id)).prompt, before.prompt);
  await page.getByRole("button", { name: "Confirm" }).tap();
  await nextStep(person, mark);
  assert.ok((await client.state(id)).prompt.id > before.prompt.id);

  await person.clickAt("[data-spot] >> nth=0");
  await page.locator("[data-spot][aria-pressed=true]").waitFor();
  await person.audit("land-phone-follower");
  await page.getByRole("button", { name: "Confirm" }).tap();
  await page.getByRole("button", { name: /otter.: follower/ }).tap();
  await page.locator(".land-caption", { hasText: "if the game ended now" }).waitFor();

  await playUntil(client, id, () => false);
  await person.seesStatus(/points/);
  await person.audit("land-phone-end");
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 844);
});

test("what would be paid if the game ended now has the pig and the goods", async (t) => {
  const server = await Server.start(t);
  const options = { traders: true, deck: "TB15 E B" };
  const order = { game: "carcassonne", seats: ["me", "open"], pace: "instant", seed: "a", options };
  const { id, white, play } = await startGame(server, order);
  await play("draw", "place 1 0 R0", "meeple 1", "draw", "place 2 0 R270", "end_turn");
  await play("draw", "place 1 -1 R0", "meeple 1 pig");
  const person = await Person.open(t, server);
  await person.openTable(white, id);
  const rows = person.page.locator("section:has(> h3:text('If the game ended now')) .land-scoring");
  await rows.nth(1).waitFor();
  assert.deepEqual(await rows.locator("strong").allTextContents(), ["→ 10", "→ 4"]);
  assert.match(await rows.first().textContent(), /Wine.*heron/);
  await rows.nth(1).click();
  await person.page.locator(".land-caption", { hasText: "Worth 4 points if" }).waitFor();
  await person.audit("land-pig-and-goods");
});

test("with every expansion, the keyboard places each kind of figure", async (t) => {
  const order = { seed: "c", options: EXPANSIONS };
  const { client, id, person } = await sitWithBots(t, DESKTOP, 2, order);
  const { page } = person;
  await person.openTable(client, id);

  const wanted = new Set(["big", "abbot", "builder", "pig"]);
  const atHand = () => page.locator(".land-figures").first().getAttribute("aria-label");
  let recalled = false;
  let at = await nextStep(person);
  for (
    ;
    at.step !== "over" && !(recalled && wanted.size === 0);
    at = await nextStep(person, at.mark)
  ) {
    if (at.step === "place") {
      for (const key of ["n", "r", "Space"]) await page.keyboard.press(key);
      continue;
    }
    const { actions } = (await client.state(id)).prompt;
    const [, position, kind] =
      actions.map((one) => one.split(" ")).find((words) => wanted.has(words[2])) ?? [];
    if (kind) {
      await page.keyboard.press(position);
      const chosen = page.locator(".land-instruction strong");
      while (!(await chosen.textContent()).toLowerCase().startsWith(kind))
        await page.keyboard.press("r");
      await person.audit("land-figure", kind);
      await page.keyboard.press("Space");
      wanted.delete(kind);
    } else if (actions.includes("recall")) {
      await person.press("Recall abbot");
      await eventually(async () => (await atHand()).includes("abbot"));
      recalled = true;
    } else {
      for (const key of ["p", "Space"]) await page.keyboard.press(key);
    }
  }
  assert.deepEqual({ recalled, wanted: [...wanted] }, { recalled: true, wanted: [] });
});

test("a scoring and a discard are told on the map, and a drag is no click", async (t) => {
  const options = { deck: "E C", tiles_shown: false };
  const { client, id, person } = await sitWithBots(
    t,
    { ...DESKTOP, heldDelays: CAPTION_DELAYS },
    1,
    { seed: "e", options },
  );
  const { page } = person;
  const caption = (text) => page.locator(".land-caption", { hasText: text }).waitFor();
  await person.openTable(client, id);
  const { mark } = await nextStep(person);
  assert.equal(await page.getByRole("button", { name: "Tiles" }).count(), 0);

  const east = page.locator('[data-cell="1 0"]');
  const { x, y } = await east.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 20, { steps: 3 });
  await page.mouse.up();
  await eventually(async () => Math.round((await east.boundingBox()).x - x) === 30);
  assert.equal(await east.getAttribute("aria-pressed"), "false");

  await east.click();
  await east.click();
  await person.sees("The tile fits there in this way only.");
  await person.press("Confirm");
  await nextStep(person, mark);
  await person.press("Spot 2, city to the west");
  await person.press("Confirm");
  await caption(/City: 4 for .otter. 2\stiles\s×\s2\s=\s4/);
  assert.equal(await page.locator(".land-light path").count(), 2);
  // The follower has scored at once, and so is in no view.
  await page.locator(".land-standing[data-tentative]").waitFor();
  await person.audit("land-scoring");
  await person.settle();
  await page.evaluate((delays) => window.fireHeldTimers(delays), CAPTION_DELAYS);
  await caption("A tile fitted nowhere");
  const [scored, discarded] = await person.moveList();
  assert.match(scored, /^City · 4 points/);
  assert.match(discarded, /^Fitted nowhere/);
});

test("six seats fit a desktop and a phone, with the fields tinted and the pile counted", async (t) => {
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    const { client, id, person } = await sitWithBots(t, device, 5, {
      seed: "d",
      options: EXPANSIONS,
    });
    const { page } = person;
    await playUntil(client, id, ({ id, actions }) => id > 54 && actions[0] === "draw");
    await person.openTable(client, id);
    await nextStep(person);
    await person.audit(`land-six-${name}`);
    assert.equal(await page.locator(".land-last").count(), 5);
    assert.equal(await page.getByRole("button", { name: "Resign" }).count(), 1);
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    assert.equal(height, device.viewport.height);

    await person.press("Fields");
    await page.reload();
    await page.locator(".land-tints > path").first().waitFor();
    await person.press("Tiles");
    await page.locator(".land-remaining").waitFor();
    const counts = await person.attributes("[data-left]", "data-left");
    const left = counts.reduce((sum, count) => sum + Number(count), 0);
    assert.equal(await page.locator(".land-left").textContent(), `${left} tiles left`);
    await page.emulateMedia({ colorScheme: "dark" });
    await person.audit(`land-six-${name}-fields`);
  }
});

test("on the sheet, every position holds its number and its edges", async (t) => {
  const server = await Server.start(t);
  const { tiles } = (await new Client(server).get("/rules/carcassonne/tiles")).body;
  const person = await Person.open(t, server);
  await person.page.goto(`${person.home}/tiles/carcassonne`);
  await person.sees("The tiles of Carcassonne");
  await person.audit("land-sheet");

  const shown = await person.page.locator("[data-tile]").evaluateAll(
    (figures, probes) =>
      figures.map((figure) => {
        const regions = [...figure.querySelectorAll("[data-region]")];
        const positionAt = (x, y) =>
          Number(regions.findLast((one) => one.isPointInFill(new DOMPoint(x, y)))?.dataset.region);
        const under = [...figure.querySelectorAll("svg g")].map((label) => {
          const { e, f } = label.transform.baseVal[0].matrix;
          return [label.textContent, positionAt(e, f)];
        });
        const edges = Object.entries(probes).map(([name, at]) => [name, positionAt(...at)]);
        return [figure.dataset.tile, Object.fromEntries([...under, ...edges])];
      }),
    PROBES,
  );
  assert.equal(shown.length, tiles.length);
  for (const { name, positions } of tiles) {
    const found = Object.fromEntries(shown)[name];
    for (const { position, edges, half_edges } of positions) {
      for (const probe of [position, ...edges, ...half_edges]) {
        assert.equal(found[probe], position, `${name} at ${probe}`);
      }
    }
  }
});

test("the totals of a game from a position include the points that it began with", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const { id } = await otter.create({
    game: "carcassonne",
    position: "N 1 0 R270 1 2, U 0 1 R0, scores 12 5",
    seed: "totals",
    options: { max_tiles: 6 },
    seats: ["me", "bot:easy"],
    pace: "instant",
  });
  const scores = (await playOut(otter, id)).results.map(({ score }) => `${score}`);
  const person = await Person.open(t, server, DESKTOP);
  await person.openTable(otter, id);
  const rows = person.page.locator(".land-totals tbody tr");
  await rows.first().waitFor();
  const cells = (row) => row.locator("th, td").allTextContents();
  assert.deepEqual(await cells(rows.first()), ["At the start", "12", "5"]);
  assert.deepEqual(await cells(rows.last()), ["Total", ...scores]);
  assert.deepEqual(
    verify((await otter.get(`/games/${id}/record`)).text).scores.map(String),
    scores,
  );
  server.assertConsistent();
});
