import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, SMALL_PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { register } from "../support/mail.js";
import { eventually, parlor, Server } from "../support/parlor.js";
import { ageGames, LONG_BOT_GAME, playOut } from "../support/tables.js";

test("a challenge names its host, and says that a guest is one", async (t) => {
  const server = await Server.start(t);
  const [, newt, badger] = await Promise.all(
    ["otter", "newt", "badger"].map((name) => register(server, name)),
  );
  const impostor = await Client.guest(server, "otter");
  const seats = ["player:badger", "me", "player:newt"];
  const { id } = await impostor.create({ game: "carcassonne", seats });
  await badger.post(`/games/${id}/join`);

  const person = await Person.open(t, server, SMALL_PHONE);
  await person.visitAs(newt, "/");
  await person.sees("A challenge from otter (guest)");
  await person.audit("challenge-from-guest");
  await person.page.goto(`${person.home}/t/${id}`);
  await person.sees("otter (guest) challenges you to Carcassonne");
  await person.press("Accept");
  await person.page.locator(".table-waiting").waitFor({ state: "detached" });
  assert.equal(await person.page.locator(".guest-mark").count(), 1);
  await person.audit("guest-at-table");
});

test("a host finds a table of bots among their games, and ends it", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  await host.create(LONG_BOT_GAME);
  const person = await Person.open(t, server, SMALL_PHONE);
  await person.visitAs(host, "/");
  await person.audit("hosted-game");
  await person.page.getByRole("link", { name: /You are the host/ }).click();
  await person.press("End the game");
  await person.audit("end-hosted-game");
  await person.press("Yes, end it");
  await person.sees("Its host called it off");
});

test("a seat that was resigned is not listed with its bot's place", async (t) => {
  const server = await Server.start(t);
  const player = await Client.guest(server, "otter");
  const { id } = await player.create({
    game: "mahjong",
    seats: ["me", "bot:random", "bot:random"],
    options: { length: "east" },
    pace: "instant",
  });
  await player.command(id, "resign");
  await playOut(player, id);
  const person = await Person.open(t, server);
  await person.visitAs(player, "/");
  assert.equal(await person.page.locator(".my-games .badge").textContent(), "Resigned");
});

test("a banned player's lines leave the chats that are open", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const [atTable, inLobby] = [await Person.open(t, server), await Person.open(t, server)];
  const rooms = [`/games/${id}/chat`, "/lobby/chat"];
  const say = (client, text) => Promise.all(rooms.map((room) => client.post(room, { text })));
  const show = async (expected) => {
    for (const { page } of [atTable, inLobby])
      await eventually(
        async () => `${await page.locator(".chat-text").allTextContents()}` === expected,
      );
  };
  await say(black, "stored");
  await say(white, "mine");
  await atTable.openTable(white, id);
  await inLobby.visitAs(white, "/");
  await show("stored,mine");
  await say(black, "pushed");
  await show("stored,mine,pushed");
  parlor(["ban", "--db", server.db, "--id", `${black.id}`]);
  await show("mine");
});

test("a game from a position keeps its move numbers, and a bare king draws on time", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server, {
    position: "4/4/4/KR2,4/4/4/4,3k/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/2,KL6b:2/2 w - - 0 10",
    clock: { per_move: 600 },
  });
  await play("b1W-b2W", "d8B-d7B");
  await ageGames(server, 3_600_000);
  const person = await Person.open(t, server);
  await person.openTable(white, id);
  await person.seesStatus("time ran out, but the opponent could not have won");
  await person.page.goto(`${person.home}/t/${id}/review#1`);
  await person.sees("Move 10");
  assert.equal(await person.page.getByText(/Move 1\b/).count(), 0);
});
