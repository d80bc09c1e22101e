// The commands that a state lists, held against what the server does when they are sent.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { assertError, Client, MATING_GAME, startGame } from "../support/client.js";
import { register } from "../support/mail.js";
import { eventually, Server } from "../support/parlor.js";
import { ageGames } from "../support/tables.js";

const DETAILS = "?details=true";
const stateOf = async (client, id) => (await client.get(`/games/${id}${DETAILS}`)).body;

const COMMANDS = `resign offer_draw accept_draw decline_draw leave decline cancel ready return
  claim_timeout offer_pause accept_pause decline_pause resume offer_takeback accept_takeback
  decline_takeback`.split(/\s+/);

const CLOCK = { clock: { bank: 86_400 } };
const MAHJONG = { game: "mahjong", seats: ["me", "open", "bot:random", "bot:random"] };
const OPENING = ["guest join", "host b4N", "guest b5B"];
const PAUSED = [...OPENING, "host offer_takeback", "host offer_pause", "guest accept_pause"];

/** Each has the order for a table, and the steps that the host and the guest then take. */
const TABLES = {
  waiting: [{}, []],
  "with a reserved seat": [{ seats: ["me", "player:heron"] }, []],
  cancelled: [{}, ["host cancel"]],
  "just started": [{}, ["guest join"]],
  "with offers": [
    CLOCK,
    [...OPENING, "host offer_draw", "guest offer_takeback", "host offer_pause"],
  ],
  paused: [CLOCK, PAUSED],
  "about to resume": [CLOCK, [...PAUSED, "guest resume"]],
  "rated, with a bot": [{ seats: ["me", "bot:random"], rated: true }, ["host b4N"]],
  "that the host only watches": [{ seats: ["open", "bot:random"] }, ["guest join"]],
  "at which one of four has resigned": [MAHJONG, ["guest join", "guest resign"]],
  finished: [CLOCK, [...OPENING, "guest offer_draw", "host resign"]],
};

async function takeStep(client, id, step) {
  if (step === "join") return client.post(`/games/${id}/join`);
  if (COMMANDS.includes(step)) return client.command(id, step);
  return client.act(id, (await stateOf(client, id)).prompt.id, step);
}

for (const [name, [order, steps]] of Object.entries(TABLES)) {
  test(`exactly the listed commands take effect at a table ${name}`, async (t) => {
    const server = await Server.start(t);
    const clients = {
      host: await Client.guest(server, "otter"),
      guest: await register(server, "heron"),
      stranger: await Client.guest(server, "newt"),
    };
    async function setUp(beforeSteps) {
      const { id } = await clients.host.create({ pace: "instant", ...order });
      await beforeSteps?.(id);
      for (const [who, step] of steps.map((text) => text.split(" "))) {
        const { status, body } = await takeStep(clients[who], id, step);
        assert.equal(status, 200, `${step}: ${body.message}`);
      }
      return id;
    }
    // Bots add actions and answers of their own at any time, so only this player's entries count.
    const entriesOf = (client, id) =>
      server.column(`SELECT count(*) FROM journal j JOIN game g ON g.id = j.game_id
        WHERE g.public_id = '${id}' AND j.player_id = ${client.id} AND j.type <> 'action'`)[0];

    const streams = new Map();
    const id = await setUp(async (made) => {
      for (const client of Object.values(clients))
        streams.set(client, await client.stream(made, {}, DETAILS));
    });
    assert.deepEqual((await stateOf(new Client(server), id)).commands, []);

    for (const [who, client] of Object.entries(clients)) {
      const { commands } = await stateOf(client, id);
      const told = () => streams.get(client).messages.filter((message) => message.commands);
      await eventually(() => isDeepStrictEqual(told().at(-1).commands, commands), `${who}'s list`);
      told().forEach((message, index, all) => {
        if (message.type === "update")
          assert.notDeepEqual(message.commands, all[index - 1].commands);
      });

      const before = entriesOf(client, id);
      for (const command of COMMANDS) {
        if (!commands.includes(command)) await client.command(id, command);
      }
      assert.equal(entriesOf(client, id), before, `${who} may send more than ${commands}`);
      for (const command of commands) {
        const copy = await setUp();
        assert.equal((await client.command(copy, command)).status, 200, `${who} ${command}`);
        assert.equal(entriesOf(client, copy), before + 1, `${who} ${command}`);
      }
    }
  });
}

test("claim_timeout is listed before its time, and only for the player who waits", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { clock: { days: 1 } });
  const lists = async (client) => (await stateOf(client, id)).commands.includes("claim_timeout");
  assert.deepEqual([await lists(white), await lists(black)], [false, true]);
  assertError(await black.command(id, "claim_timeout"), 409, "not_now", /no opponent/);
  await ageGames(server, 25 * 3600 * 1000);
  assertError(await white.command(id, "claim_timeout"), 409, "not_now", /no opponent/);
  assert.equal((await black.command(id, "claim_timeout")).status, 200);
});

test("a finished game says what may follow it", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { clock: { days: 1 } });
  const flags = ({ cut_short, may_play_on, may_rematch }) => [cut_short, may_play_on, may_rematch];
  const stream = await black.stream(id, {}, DETAILS);
  assert.equal(stream.snapshot.slow, true);
  await white.command(id, "resign");
  assert.deepEqual(flags(await stream.next("update")), [true, true, true]);
  assert.deepEqual(flags(await stateOf(new Client(server), id)), [true, true, false]);
  await white.post(`/games/${id}/rematch`);
  assert.deepEqual(flags(await stream.next("update")), [true, true, false]);

  const mated = await startGame(server, { clock: { bank: 3600 } });
  await mated.play(...MATING_GAME);
  const state = await stateOf(mated.white, mated.id);
  assert.deepEqual([state.slow, ...flags(state)], [false, false, true, true]);
});
