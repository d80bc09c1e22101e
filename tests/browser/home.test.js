import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("a stranger plays the bot as Black, with a variant", async (t) => {
  const server = await Server.start(t);
  const person = await Person.arrive(t, server, PHONE);
  await person.page.goto(person.home);
  await person.page.getByLabel("Your name").fill("n".repeat(41));
  await person.page.getByLabel("A bot").check();
  const level = person.page.getByLabel("Level");
  assert.equal(await level.inputValue(), "normal");
  assert.deepEqual(await level.locator("option").allTextContents(), ["Easy", "Normal", "Strong"]);
  await level.selectOption("easy");
  await person.page.getByLabel("Black").check();
  await person.page.getByText("Variants").click();
  await person.page.getByLabel("Rotating boards").check();
  await person.press("Start a table");
  await person.sees("A name has 1 to 40 characters.");
  await person.picture("home-phone");

  await person.page.getByLabel("Your name").fill("newt");
  await person.press("Start a table");
  await person.reads("Your move");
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

  const person = await Person.arrive(t, server);
  await person.sitDown(white, id);
  await person.page.getByRole("link", { name: "Parlor" }).click();
  await person.sees("Against heron");
  await person.picture("home-games");
  assert.deepEqual(await person.page.locator(".game-row :is(strong, .badge)").allTextContents(), [
    "Against heron",
    "Your move",
    "Against <img src=x onerror=alert(1)>",
    "Their move",
    "Against Random bot",
    "Lost",
  ]);
  await person.page.getByText("Against heron").click();
  await person.reads("Your move");

  await person.page.goto(`${person.home}/t/nowhere`);
  await person.sees("No such table");
});

test("a guest moves to a phone by link, makes an account, logs out and finds the game again", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const desk = await Person.arrive(t, server);
  await desk.sitDown(white, id);
  await desk.page.getByRole("link", { name: "otter" }).click();
  await desk.press("Make a link");
  const link = await desk.page.getByLabel("Sign-in link").inputValue();
  await desk.picture("account");

  const phone = await Person.arrive(t, server, PHONE);
  await phone.page.goto(link);
  await phone.press("Sign in on this device");
  await phone.sees("Against heron");
  await desk.page.goto(link);
  await desk.press("Sign in on this device");
  await desk.sees("This link has been used already");

  async function fillIn(form, button) {
    const card = phone.page.getByRole("region", { name: form });
    await card.getByLabel("Name").fill("otter");
    await card.getByLabel("Password").fill("under the bridge");
    await phone.press(button);
    await phone.sees("Against heron");
  }
  await phone.page.getByRole("link", { name: "otter" }).click();
  await fillIn("Make an account", "Make the account");
  await phone.page.getByRole("link", { name: "otter" }).click();
  await phone.press("Log out");
  await phone.page.getByRole("link", { name: "Log in" }).click();
  await fillIn("Log in", "Log in");
});
