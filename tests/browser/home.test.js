import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE, SMALL_PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { register } from "../support/mail.js";
import { eventually, Server } from "../support/parlor.js";

test("a stranger plays the bot as Black, with a variant", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, PHONE);
  await person.page.goto(person.home);
  await person.page.getByLabel("Your name").fill("n".repeat(41));
  await person.page.getByLabel("A bot").check();
  const level = person.page.getByLabel("Level");
  assert.equal(await level.inputValue(), "normal");
  assert.match(
    (await level.locator("option").allTextContents()).join("\n"),
    /^Level 1 · Elo -?\d+\n.*Level \d+ \(Easy\) · .*\(Normal\).*\(Strong\).*\nMaster · Elo \d+$/s,
  );
  await level.selectOption("easy");
  await person.page.getByLabel("Black").check();
  await person.page.getByText("Variants").click();
  await person.page.getByLabel("Rotating boards").check();
  await person.press("Start a table");
  await person.sees("A name has 1 to 40 characters.");
  await person.audit("home-phone");

  await person.page.getByLabel("Your name").fill("newt");
  await person.press("Start a table");
  await person.seesStatus("Your move");
  await person.sees("Easy bot");
  await person.move("b7B", "b6B");
  await person.hasMoves(3);
  assert.deepEqual(server.column("SELECT options FROM game"), [
    '{"queen_pawns":false,"rotation":true}',
  ]);
});

test("the home page lists the games that wait for me first, with names as text", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const trickster = await Client.guest(server, "<img src=x onerror=alert(1)>");
  await trickster.post(`/games/${(await white.create({ seats: ["open", "me"] })).id}/join`);
  await white.command((await white.create({ seats: ["me", "bot:random"] })).id, "resign");

  const person = await Person.open(t, server);
  await person.openTable(white, id);
  await person.page.getByRole("link", { name: "Parlor" }).click();
  await person.sees("Against heron (guest)");
  await person.audit("home-games");
  assert.deepEqual(await person.page.locator(".game-row :is(strong, .badge)").allTextContents(), [
    "Against heron (guest)",
    "Your move",
    "Against <img src=x onerror=alert(1)> (guest)",
    "Their move",
    "Against Random bot",
    "Lost",
  ]);
  await person.page.getByText("Against heron (guest)").click();
  await person.seesStatus("Your move");

  await person.page.goto(`${person.home}/t/nowhere`);
  await person.sees("No such table");
});

test("the form starts a game against a bot, and the page adds to its deal", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server);
  await person.visitAs(await Client.guest(server, "otter"), "/");
  await person.page.getByLabel("A bot").check();
  await person.press("Start a table");
  await person.seesStatus("Your move");

  await person.page.goBack();
  await person.page.getByRole("radio", { name: "Carcassonne" }).check();
  await person.press("Start a table");
  await person.page.waitForURL(/\/t\//);
  assert.match(
    server.column("SELECT detail FROM journal WHERE game_id = 2 AND type = 'join'")[0],
    /^[0-9a-f]{32}$/,
  );
});

test("the form makes each kind of clock, and a listed table shows in the lobby", async (t) => {
  const server = await Server.start(t);
  const [host, visitor] = [await Person.open(t, server), await Person.open(t, server, PHONE)];
  const otter = await Client.guest(server, "otter");
  await visitor.page.goto(visitor.home);
  await visitor.sees("No listed table has an open seat");

  for (const [label, fields, listed] of [
    ["3 days a move", {}, false],
    ["Time a move, and a reserve…", { "Seconds a move": "8", "Seconds in reserve": "45" }, false],
    ["Bank and increment…", { Minutes: "2.5", "Seconds added": "3" }, true],
  ]) {
    await host.visitAs(otter, "/");
    await host.page.getByLabel("Clock").selectOption({ label });
    for (const [name, value] of Object.entries(fields))
      await host.page.getByLabel(name).fill(value);
    await host.page.getByLabel("Rated").setChecked(listed);
    await host.page.getByLabel("Listed in the lobby").setChecked(listed);
    await host.press("Start a table");
    await host.page.waitForURL(/\/t\//);
  }
  assert.deepEqual(
    (await otter.get("/me/games")).body.games.map(({ clock }) => clock),
    [{ bank: 150, increment: 3 }, { per_move: 8, bank: 45 }, { days: 3 }],
  );
  await visitor.sees("Tri-D chess · 150 s + 3 s · Rated");
  assert.equal(await visitor.page.locator(".game-row").count(), 1);
  await visitor.page.getByText("1 seat open").click();
  await visitor.page.waitForURL(host.page.url());
});

test("my games stand by deadline, are counted in the title, and lead to the next", async (t) => {
  const server = await Server.start(t);
  const { white, black } = await startGame(server);
  const ids = [];
  for (const days of [7, 1, 3]) {
    ids.push((await white.create({ clock: { days } })).id);
    await black.post(`/games/${ids.at(-1)}/join`);
  }
  const person = await Person.open(t, server, { ...DESKTOP, colorScheme: "dark" });
  // The device's own clock is a week fast.
  await person.page.clock.setSystemTime(Date.now() + 7 * 86_400_000);
  await person.visitAs(white, "/");
  await eventually(async () => (await person.page.title()) === "(4) Your move · Parlor");
  assert.deepEqual(await person.page.locator(".time-left").allTextContents(), [
    "23 hours left",
    "2 days left",
    "6 days left",
  ]);
  await person.page.getByRole("link", { name: "Next game" }).click();
  await person.page.waitForURL(`**/t/${ids[1]}`);
});

test("a player is challenged from their profile, declines, and then accepts", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await Client.guest(server, "otter"), await Client.guest(server, "x")];
  await heron.post("/accounts", { name: "Grey heron & co", password: "under the bridge" });
  const [host, guest] = [await Person.open(t, server), await Person.open(t, server, PHONE)];
  async function challenge() {
    await host.visitAs(otter, `/p/${heron.id}`);
    await host.page.getByRole("link", { name: "Challenge" }).click();
    await host.press("Start a table");
    await host.page.waitForURL(/\/t\//);
    await guest.visitAs(heron, "/");
    await guest.sees("A challenge from otter");
  }
  await challenge();
  await guest.press("Decline");
  await guest.page.getByText("A challenge from").waitFor({ state: "detached" });
  await challenge();
  await guest.press("Accept");
  await guest.page.waitForURL(host.page.url());
  await host.seesStatus("Your move");

  await host.page.goto(`${host.home}/?challenge=nobody`);
  await host.press("Start a table");
  await host.page.getByRole("alert").filter({ hasText: '"nobody"' }).waitFor();
});

test("a guest moves to a phone by link, makes an account, logs out and finds the game again", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const desk = await Person.open(t, server);
  await desk.openTable(white, id);
  await desk.page.getByRole("banner").getByRole("link", { name: "otter" }).click();
  await desk.press("Make a link");
  const link = await desk.page.getByLabel("Sign-in link").inputValue();
  await desk.audit("account");

  const phone = await Person.open(t, server, PHONE);
  await phone.page.goto(link);
  await phone.press("Sign in on this device");
  await phone.sees("Against heron (guest)");
  await desk.page.goto(link);
  await desk.press("Sign in on this device");
  await desk.sees("This link has been used already");

  async function fillIn(form, button) {
    const card = phone.page.getByRole("region", { name: form });
    await card.getByLabel("Name").fill("otter");
    await card.getByLabel("Password").fill("under the bridge");
    await phone.press(button);
    await phone.sees("Against heron (guest)");
  }
  await phone.page.getByRole("link", { name: "otter" }).click();
  await fillIn("Make an account", "Make the account");
  await phone.page.getByRole("link", { name: "otter" }).click();
  await phone.press("Log out");
  await phone.page.getByRole("link", { name: "Log in" }).click();
  await fillIn("Log in", "Log in");
});

test("mahjong's reserve is refilled unless the host says otherwise, and no other game's is", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.visitAs(await Client.guest(server, "otter"), "/");
  const refill = page.getByLabel("Refill the reserve for each hand");
  await page.getByLabel("Clock").selectOption({ label: "5 s a move + 20 s" });
  await person.sees("Each move has its own time.");
  assert.equal(await refill.count(), 0);
  await page.getByRole("radio", { name: "Riichi mahjong" }).check();
  await refill.scrollIntoViewIfNeeded();
  await person.audit("refill-phone");
  await person.press("Start a table");
  await person.sees("5 s a move + 20 s, refilled");
});

test("a challenge offers the accounts that I played last, and one tap names one", async (t) => {
  const server = await Server.start(t);
  const [otter, heron, vole] = await Promise.all(
    ["otter", "heron", "vole"].map((name) => register(server, name)),
  );
  for (const opponent of [heron, vole, await Client.guest(server, "newt"), heron])
    await opponent.post(`/games/${(await otter.create()).id}/join`);
  await otter.create({ seats: ["me", "bot:easy"] });
  const person = await Person.open(t, server, SMALL_PHONE);
  await person.visitAs(otter, "/");
  await person.page.getByLabel("By name").check();
  const offered = person.page.getByRole("list", { name: "Recent opponents" }).getByRole("button");
  await offered.last().tap();
  assert.deepEqual(await offered.allTextContents(), ["heron", "vole"]);
  await person.audit("recent-opponents-phone");
  await person.press("Start a table");
  await eventually(async () => (await vole.get("/me/games")).body.games.some((one) => one.invited));
});
