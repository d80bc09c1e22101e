import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

const HOSTILE = "<img src=x onerror=alert(1)><b>碰</b> &amp; שלום";

async function write({ page }, text) {
  const field = page.getByLabel("Message", { exact: true });
  await field.pressSequentially(text);
  await field.press("Enter");
}

function hasChat({ page }, ...texts) {
  const shown = () => page.locator(".chat-text").allTextContents();
  return eventually(async () => `${await shown()}` === `${texts}`, `the chat ${texts}`);
}

test("chat at the table stays text, and counts as unread until it is opened", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const heron = await Client.guest(server, "<i>heron</i>");
  const { id } = await otter.create();
  await heron.post(`/games/${id}/join`);
  await heron.post(`/games/${id}/chat`, { text: "hello" });
  const person = await Person.open(t, server, PHONE);
  const { page } = person;
  await person.openTable(otter, id);
  await page.getByRole("button", { name: "Chat, 1 unread" }).waitFor();

  await heron.post(`/games/${id}/chat`, { text: HOSTILE });
  await page.locator(".table-news").getByText(HOSTILE).waitFor();
  await person.press("Chat, 2 unread");
  // Its letters are keys of the table too.
  await write(person, "f c good luck");
  await hasChat(person, "hello", HOSTILE, "f c good luck");
  await person.audit("chat-phone");
  assert.equal(await page.locator(".table :is(img[src=x], .chat b, i)").count(), 0);
  await page.keyboard.press("Escape");
  await person.move("b2W", "b4N");
  await person.hasMoves(1);

  await page.reload();
  await hasChat(person, "hello", HOSTILE, "f c good luck");
  await person.press("Chat");
});

test("a spectator follows the game, and the players get their chat at the end", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, {
    clock: { bank: 600, increment: 5 },
  });
  const player = await Person.open(t, server);
  const watcher = await Person.open(t, server);
  await player.openTable(white, id);
  await watcher.page.goto(`${watcher.home}/t/${id}`);
  await watcher.sees("You are watching");
  await play("b4N");
  await watcher.seesPiece("white pawn", "b4N");
  await watcher.clickAt('[data-square="b7B"]');
  await watcher.sees("You are watching this game.");
  assert.equal(await watcher.page.getByRole("timer").count(), 2);
  assert.equal(await watcher.page.locator(".table-commands button").count(), 0);

  await watcher.page.keyboard.press("Shift+C");
  await watcher.sees("The players read this only once the game is over.");
  await watcher.page.getByLabel("Message", { exact: true }).fill("take the knight");
  await watcher.page.getByLabel("Chat as").fill("newt");
  await watcher.press("Send");
  await hasChat(watcher, "take the knight");
  await player.press("Chat");
  await write(player, "anybody there?");
  await hasChat(watcher, "take the knight", "anybody there?");
  await hasChat(player, "anybody there?");
  await watcher.audit("spectator");

  await player.press("Moves");
  await black.command(id, "resign");
  await player.press("Chat, 1 unread");
  await hasChat(player, "take the knight", "anybody there?");
  await player.press("Rematch");
  await watcher.page.getByRole("link", { name: "Watch the rematch" }).click();
  await watcher.sees("No seat is open, but you can stay and watch.");
});
