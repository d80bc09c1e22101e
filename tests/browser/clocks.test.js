import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Person, PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { ageGames, seatGuests } from "../support/tables.js";
import { stopwatch } from "../support/wait.js";

const DAY_MS = 86_400_000;

const clockOf = ({ page }, name) =>
  page.getByRole("timer", { name: new RegExp(`^Clock of .${name}`) }).filter({ visible: true });

function shows(person, name, time) {
  return eventually(
    async () => time.test(await clockOf(person, name).first().textContent()),
    `${time} on the clock of ${name}`,
  );
}

/** Waits until a clock shows that it has run from `seconds`, but no longer than `elapsed` allows. */
function runsFrom(person, name, seconds, elapsed, suffix = "") {
  return eventually(async () => {
    const text = await clockOf(person, name).first().textContent();
    const [, minutes, rest, end] = /^(\d+):(\d\d)(.*)$/.exec(text);
    const used = seconds - 60 * minutes - rest;
    return end === suffix && used > 0 && used < 10 + elapsed() / 1000;
  }, `the clock of ${name} running from ${seconds} seconds`);
}

test("clocks go by the server's time, and stand still in a pause that both agree to", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, PHONE);
  await person.page.addInitScript(() => {
    const right = Date.now;
    Date.now = () => right() + 3_600_000;
  });
  const elapsed = stopwatch();
  const { id, white, black, play } = await startGame(server, {
    clock: { bank: 600, increment: 5 },
  });
  await person.openTable(white, id);
  await person.sees("10 min + 5 s");
  await runsFrom(person, "otter", 600, elapsed);
  await shows(person, "heron", /^10:00$/);
  await play("b4N");
  await runsFrom(person, "heron", 600, elapsed);

  await person.press("Pause");
  await person.seesStatus("You have asked for a pause");
  await black.command(id, "decline_pause");
  await person.sees(/heron\S? declined the pause/);
  await black.command(id, "offer_pause");
  await person.seesStatus(/heron\S? asks for a pause/);
  await person.press("Accept");
  await person.seesStatus("Paused");
  const stopped = await clockOf(person, "heron").textContent();
  await person.clickAt('[data-square="c2W"]');
  await person.sees("The game is paused.");
  await sleep(1500);
  await person.page.reload();
  assert.equal(await clockOf(person, "heron").textContent(), stopped);

  await person.press("Resume");
  await person.sees(/The game goes on in [01]:\d\d at the latest/);
  await person.audit("paused-phone");
  await black.command(id, "resume");
  await person.sees("The game went on after a pause");
  await eventually(async () => (await clockOf(person, "heron").textContent()) !== stopped);
});

test("running out of time loses a game of two", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server);
  const [white, black] = [await Client.guest(server, "otter"), await Client.guest(server, "heron")];
  const { id } = await white.create({ clock: { bank: 6, increment: 0 } });
  await person.openTable(white, id);
  await black.post(`/games/${id}/join`);
  await person.seesStatus(/heron\S? wins on time/);
  await shows(person, "otter", /^0:00$/);
  await shows(person, "heron", /^0:06$/);
});

test("at days a move, downtime is told, and an opponent's time-out is claimed", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server, { clock: { days: 3 } });
  await play("b4N");
  const person = await Person.open(t, server, PHONE);
  await person.openTable(white, id);
  await shows(person, "heron", /^2d 23h$/);

  await ageGames(server, 2.5 * DAY_MS);
  await person.sees(/The server was away for \d+ seconds?\. No clock was charged/);
  await shows(person, "heron", /^1[12]h \d\dm$/);
  assert.equal(await clockOf(person, "heron").getAttribute("data-low"), "true");
  assert.equal(await person.page.getByRole("button", { name: "Claim" }).count(), 0);

  await ageGames(server, DAY_MS);
  await shows(person, "heron", /^Overdue$/);
  await person.audit("overdue-phone");
  await person.press("Claim the win");
  await person.seesStatus("You win on time");
});

test("a bot stands in after two time-outs until the player returns, or finishes for one who resigns", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server);
  const otter = await Client.guest(server, "otter");
  const heron = await Client.guest(server, "heron");
  const { id } = await otter.create({
    game: "carcassonne",
    seats: ["me", "open", "bot:random"],
    clock: { per_move: 600, bank: 0 },
    pace: "instant",
  });
  await person.openTable(otter, id);
  await heron.post(`/games/${id}/join`);
  // Otter runs out of time at each turn. Heron keeps the game going until the bot has come.
  await eventually(async () => {
    const { prompt, events } = await heron.state(id);
    if (events.some((event) => event["@src"] === "Player@0" && event["@nv"] === "away"))
      return (await heron.command(id, "offer_pause")).status === 200;
    if (prompt) {
      await heron.act(id, prompt.id, prompt.actions[0]);
    } else if ((await otter.state(id)).prompt) {
      const timeouts = () => server.column("SELECT count(*) FROM journal WHERE agent = 'clock'")[0];
      const before = timeouts();
      await ageGames(server, 610_000);
      await eventually(async () => (await otter.state(id)) && timeouts() > before);
    }
  });
  await person.seesStatus("A bot stands in for you");
  await person.audit("stand-in");
  await person.press("Return");
  await person.seesStatus("Paused");

  await person.press("Resign");
  await person.seesStatus("A bot finishes the game for you");
  await person.press("Yes, resign");
  await person.seesStatus("You have resigned");
  await person.press("Table");
  const notices = await person.page.getByRole("region", { name: "Notices" }).textContent();
  assert.match(notices, /You resigned.*You came back.*a bot stands in for you.*made for you/);
});

test("after a missed turn, the page draws no tile until the player asks for it", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await seatGuests(server, 3, { game: "carcassonne", clock: { days: 1 } });
  const [otter, ...others] = clients;
  const person = await Person.open(t, server, PHONE);
  await person.openTable(otter, id);
  await person.sees("Lay your tile");
  await ageGames(server, 2 * DAY_MS);
  await person.seesStatus("You are out of time");
  await others[0].command(id, "claim_timeout");
  await person.sees("You ran out of time, and a move was made for you.");
  await eventually(async () => {
    for (const other of others) {
      const { prompt } = await other.state(id);
      if (prompt) await other.act(id, prompt.id, prompt.actions[0]);
    }
    return (await otter.state(id)).prompt;
  });
  await person.sees("Draw a tile");
  await person.audit("missed-phone");
  await person.press("Draw a tile");
  await person.sees("Lay your tile");
});

test("in mahjong a seat sees its own clock alone, with its reserve", async (t) => {
  const server = await Server.start(t);
  const elapsed = stopwatch();
  const { id, clients } = await seatGuests(server, 4, {
    game: "mahjong",
    clock: { per_move: 300, bank: 20 },
  });
  const person = await Person.open(t, server, PHONE);
  await person.openTable(clients[0], id);
  await runsFrom(person, "otter", 300, elapsed, " +0:20");
  assert.equal(await clockOf(person, "").count(), 1);
  await person.openTable(clients[1], id);
  await shows(person, "heron", /^5:00 \+0:20$/);
  assert.equal(await clockOf(person, "").count(), 1);
});
