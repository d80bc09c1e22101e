import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

test("a stranger chats in the lobby, as text, and misses nothing over a restart", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "<b>otter</b>");
  const say = (text) => otter.post("/lobby/chat", { text });
  for (let count = 1; count <= 20; count++) await say(`earlier ${count}`);
  const person = await Person.open(t, server);
  const { page } = person;
  await page.goto(person.home);
  await person.sees("earlier 20");
  await say("<img src=x onerror=alert(1)> 碰!");
  await person.sees("碰!");

  const field = page.getByLabel("Message", { exact: true });
  await field.fill("x".repeat(501));
  await page.getByLabel("Chat as").fill("newt");
  await person.press("Send");
  await person.sees("A message has 1 to 500 characters, and this has 501.");
  await field.fill("hello");
  await field.press("Enter");
  await eventually(async () => (await field.inputValue()) === "");

  await server.stop("SIGKILL");
  server.sql(`INSERT INTO chat (player_id, by_spectator, sent_at, message)
    VALUES (${otter.id}, FALSE, 0, 'never pushed')`);
  await server.launch();
  await person.sees("never pushed");
  assert.deepEqual((await page.locator(".chat-text").allTextContents()).slice(19), [
    "earlier 20",
    "<img src=x onerror=alert(1)> 碰!",
    "hello",
    "never pushed",
  ]);
  const log = page.getByRole("log");
  await eventually(() =>
    log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight < 2),
  );
  await log.getByRole("link", { name: "<b>otter</b>" }).last().click();
  await page.getByRole("heading", { name: "<b>otter</b>" }).waitFor();
});

test("a leaderboard leads to a profile with its graph, statistics and history", async (t) => {
  const server = await Server.start(t);
  const { white, black } = await startGame(server, { listed: true });
  for (const player of [white, black])
    await player.post("/accounts", { name: player.name, password: "under the bridge" });
  for (let game = 0; game < 52; game++) {
    const { id } = await white.create({ rated: true, listed: game === 0 });
    await black.post(`/games/${id}/join`);
    await (game % 4 === 3 ? white : black).command(id, "resign");
  }
  const { rating } = (await white.get("/leaderboards/trid")).body.leaders[0];

  const person = await Person.open(t, server, PHONE);
  const { page } = person;
  await page.goto(person.home);
  await page.getByRole("link", { name: "Leaders" }).click();
  await person.sees("39–0–13 · 39 pts");
  assert.deepEqual(await page.locator("tbody a").allTextContents(), ["otter", "heron"]);
  await person.audit("leaderboard-phone");

  await page.getByRole("link", { name: "otter" }).click();
  await page.getByRole("img", { name: `The rating went from 1500 to ${rating}` }).waitFor();
  await person.sees("52 games: 39 won, 0 drawn, 13 lost");
  await person.sees("Score as White75%");
  await person.sees("Playing now");
  await person.audit("profile-phone");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  const history = page.getByRole("region", { name: "Finished games" });
  await person.press("Older");
  await eventually(async () => (await history.getByRole("listitem").count()) === 2);
  assert.match(await history.getByRole("link").textContent(), /Against heron.*\+79Won/);

  await page.goto(`${person.home}/p/404`);
  await person.sees("There is no player 404.");
});
