import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client } from "../support/client.js";
import { levelsOf, loseTo, setPlaces } from "../support/levels.js";
import { logIn, register } from "../support/mail.js";
import { eventually, Server } from "../support/parlor.js";

const suggestion = async (player, game = "trid") => (await player.get(`/me/levels/${game}`)).body;

async function beat(player, bot) {
  setPlaces(player.server, await loseTo(player, [bot]), [1, 2]);
}

test("each game lists its levels in order, under the names of its bots", async (t) => {
  const { games } = (await new Client(await Server.start(t)).get("/rules")).body;
  for (const { levels, bots } of games) {
    assert.deepEqual(["random", ...levels.map(({ name }) => name)], bots);
    assert.equal(levels.at(-1).name, "master");
    for (const [index, { number, rating }] of levels.entries()) {
      assert.equal(number, index + 1);
      assert.ok(rating >= (levels[index - 1]?.rating ?? -Infinity));
    }
  }
});

test("both names of a level are seated, and no person can take either", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const { number } = (await levelsOf(otter)).at(-1);
  for (const [bot, name] of [
    ["master", "Master bot"],
    [`level${number}`, `Level ${number} bot`],
    ["level1", "Level 1 bot"],
  ]) {
    assertError(await new Client(server).post("/guests", { name }), 409, "name_taken");
    const { seats } = await otter.create({ seats: ["me", `bot:${bot}`] });
    assert.deepEqual([seats[1].bot, seats[1].name], [bot, name]);
  }
});

test("an account from before there was a master keeps its name, and plays that bot", async (t) => {
  const server = await Server.start(t);
  await register(server, "otter");
  server.sql("UPDATE player SET name = 'Master bot', account_name = 'master bot'");
  await server.crashAndRestart();
  const namesake = await logIn(server, "Master bot");
  const { seats } = await namesake.state(await loseTo(namesake, ["master"]));
  assert.deepEqual(
    seats.map(({ name, bot }) => `${name} ${bot}`),
    ["Master bot null", "Master bot master"],
  );
  assert.equal((await suggestion(namesake)).games, 1);
  server.assertConsistent();
});

test("the suggestion starts at normal, falls after two losses and rises after two wins", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const normal = (await levelsOf(otter)).find(({ name }) => name === "normal").number;
  assert.deepEqual(await suggestion(otter), { number: normal, name: "normal", games: 0 });
  assertError(await otter.get("/me/levels/go"), 404, "not_found");

  await loseTo(otter, ["normal"]);
  assert.ok((await suggestion(otter)).number <= normal);
  await loseTo(otter, [`level${normal}`]);
  const { number, games } = await suggestion(otter);
  assert.ok([normal - 1, normal - 2].includes(number) && games === 2);
  assert.equal((await suggestion(otter, "mahjong")).games, 0);

  await beat(otter, "normal");
  assert.ok((await suggestion(otter)).number >= normal);
  await beat(otter, "normal");
  assert.ok([normal + 1, normal + 2].includes((await suggestion(otter)).number));
});

test("the suggestion stays on the ladder, and rests on ten games", async (t) => {
  const otter = await Client.guest(await Server.start(t), "otter");
  for (let game = 0; game < 11; game++) await loseTo(otter, ["level1"]);
  assert.deepEqual(await suggestion(otter), { number: 1, name: "level1", games: 10 });
  for (const _ of [1, 2]) await beat(otter, "master");
  assert.equal((await suggestion(otter)).name, "master");
});

test("at a larger table each bot counts, and a resignation loses to all", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const order = { game: "carcassonne", options: { max_tiles: 3 } };
  const ids = [];
  for (const _ of [1, 2]) ids.push(await loseTo(otter, ["level2", "level2"], order));
  server.sql("UPDATE seat SET place = seat + 1");
  const suggested = async () => (await suggestion(otter, order.game)).number;
  assert.equal(await suggested(), 1);
  for (const id of ids) setPlaces(server, id, [2, 1, 3]);
  assert.equal(await suggested(), 2);
  for (const id of ids) setPlaces(server, id, [1, 2, 3]);
  assert.ok((await suggested()) > 2);
});

test("games with a takeback, a chosen start or no level say nothing of a player", async (t) => {
  const otter = await Client.guest(await Server.start(t), "otter");
  const { id } = await otter.create({ seats: ["me", "bot:level1"], pace: "instant" });
  const move = async () => {
    const { prompt } = await eventually(async () => {
      const state = await otter.state(id);
      return state.prompt && state;
    });
    await otter.act(id, prompt.id, prompt.actions[0]);
    await otter.nextPrompt(id);
  };
  await move();
  await move();
  await otter.command(id, "offer_takeback");
  await eventually(() => otter.server.moves().length === 2);
  await otter.command(id, "resign");
  await loseTo(otter, ["level1"], { from: { game: id, move: 2 } });
  await loseTo(otter, ["level1"], { seed: "a" });
  await loseTo(otter, ["random"]);
  assert.equal((await suggestion(otter)).games, 0);
});
