import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, SMALL_PHONE } from "../support/browser.js";
import { Client } from "../support/client.js";
import { follow, tableCard, tick } from "../support/events_page.js";
import { register } from "../support/mail.js";
import { eventually, Server } from "../support/parlor.js";
import { Event } from "../support/tournaments.js";

async function organiserAtForm(t, server, name, game) {
  const client = await register(server, "organiser");
  const organiser = await Person.open(t, server, SMALL_PHONE);
  await organiser.visitAs(client, "/");
  await follow(organiser, "Tournaments");
  await organiser.page.getByLabel("Name of the tournament").fill(name);
  await tick(organiser.page, "Game", game);
  return { client, organiser, page: organiser.page };
}

async function makeIt({ client, organiser, page }) {
  await organiser.press("Make the tournament");
  await page.getByLabel("Names, one on each line").waitFor();
  return Object.assign(new Event(), {
    organiser: client,
    id: /tournaments\/(\w+)/.exec(page.url())[1],
  });
}

test("a mahjong day of sixteen, with typed results, a substitute, a penalty and a crash", async (t) => {
  const server = await Server.start(t);
  const made = await organiserAtForm(t, server, "Spring Open", "Riichi mahjong");
  const { organiser, page } = made;
  await page.getByLabel("Format").selectOption("mixed");
  await page.getByLabel("Minutes for a round").fill("90");
  await organiser.audit("tournament-new");
  const event = await makeIt(made);
  const names = "Ada Ben Cleo Dan Eva Finn Gus Hana Ivo Jun Kai Lea Max Nia Otto Pia".split(" ");
  await page.getByLabel("Names, one on each line").fill(`${names.join("\r\n")}\n\nada\n`);
  await organiser.press("Add");
  await organiser.sees("already has an entrant");
  assert.equal(await page.getByLabel("Names, one on each line").inputValue(), "ada");
  await organiser.audit("tournament-entrants");

  await follow(organiser, "Rounds");
  await organiser.press("Pair round 1");
  await organiser.press("Start the round");
  async function type(number, scores) {
    await tableCard(organiser, number).getByRole("button", { name: "Enter the result" }).click();
    for (const [seat, score] of scores.entries()) await page.locator(`#score-${seat}`).fill(score);
    await organiser.press("Save the result");
  }
  await type(1, ["41,000", "３００００", "29 000", "−1000"]);
  await organiser.sees("add up to 99000, not 100000");
  await organiser.audit("tournament-result");
  await page.getByLabel("Riichi sticks left").fill("1");
  await organiser.press("Save the result");
  await tableCard(organiser, 1).getByText("52", { exact: true }).waitFor();
  await organiser.audit("tournament-round");
  await server.crashAndRestart();
  for (const number of [2, 3, 4]) await type(number, ["40000", "30000", "20000", "10000"]);

  await page.getByRole("button", { name: "Pair round 2" }).waitFor();
  await follow(organiser, "Entrants");
  await follow(organiser, "Ben");
  await organiser.press("Penalty");
  await page.getByLabel("Points to take off").fill("20");
  await page.getByLabel("Reason").fill("Chombo");
  await organiser.press("Give the penalty");
  await organiser.press("Substitute");
  await page.getByLabel("Name", { exact: true }).fill("Quin");
  await organiser.press("Bring in the substitute");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await organiser.audit("tournament-card");
  for (let round = 2; round <= 4; round++)
    await event.playRound(() => [40000, 30000, 20000, 10000]);
  await event.ask("POST /rounds", {});

  const { schedule, standings } = await event.ask("GET");
  const pairs = schedule.flatMap(({ tables }) =>
    tables.flatMap(({ entrants }) =>
      entrants.flatMap((one) =>
        entrants.filter((other) => other > one).map((other) => `${one} ${other}`),
      ),
    ),
  );
  assert.equal(new Set(pairs).size, 120);
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    -20,
  );
  assert.deepEqual(
    ["Ben", "Quin"].map((name) => standings.find((row) => row.name === name).games),
    [1, 3],
  );
  // Ben left while he was ahead, which must not win him the day.
  assert.equal(standings.at(-1).name, "Ben");
  await follow(organiser, "Standings");
  await page.getByRole("row", { name: /Quin.* 3$/ }).waitFor();
  await organiser.audit("tournament-standings");
  assert.match(await organiser.download("Download as CSV"), /rank,name,points.*Quin/s);
  await follow(organiser, "Cross table");
  await organiser.audit("tournament-cross-table");
  await follow(organiser, "Log");
  await organiser.sees("20: Chombo");
  await organiser.audit("tournament-log");

  const screen = await Person.open(t, server, { ...DESKTOP, locale: "ja-JP" });
  for (const [path, name] of [
    ["projector", "projector"],
    ["print/5", "print"],
    ["standings", "standings-ja"],
  ]) {
    await screen.page.goto(`${screen.home}/tournaments/${event.id}/${path}`);
    await screen.sees("Quin");
    await screen.page.evaluate(() => {
      document.title = "Parlor";
    });
    await screen.audit(`tournament-${name}`);
  }
});

test("an online Carcassonne Swiss, with a bye, a no-show and a crash", async (t) => {
  const server = await Server.start(t);
  const made = await organiserAtForm(t, server, "Meeple Cup", "Carcassonne");
  const { organiser } = made;
  const event = await makeIt(made);
  const ann = await Person.open(t, server, SMALL_PHONE);
  await ann.page.goto(`${ann.home}/tournaments/${event.id}`);
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.audit("tournament-sign-up");
  await ann.press("Sign up");
  await ann.page.getByLabel("Your name").waitFor({ state: "detached" });
  await eventually(async () => (await event.ask("GET")).entrants[0]);
  const others = {};
  for (const name of ["Bob", "Cy", "Dee", "Eli"]) {
    others[name] = await Client.guest(server, name);
    await event.ask("POST /sign-up", undefined, others[name]);
  }

  await follow(organiser, "Rounds");
  await tick(organiser.page, "Where", "Online");
  await organiser.press("Pair round 1");
  await organiser.press("Start the round");
  await organiser.sees("Bye: Eli");
  await ann.sees("Your table is ready");
  await ann.audit("tournament-table-ready");
  await ann.press("Take the seat");
  await ann.sees("Whoever stays away forfeits");
  const [first, second] = (await event.ask("GET")).schedule[0].tables;
  await others.Cy.post(`/games/${first.game}/join`);
  await others.Bob.post(`/games/${second.game}/join`);
  await tableCard(organiser, 1).getByRole("button", { name: "Pause" }).click();
  await ann.seesStatus("Paused");
  await organiser.audit("tournament-online");
  await tableCard(organiser, 1).getByRole("button", { name: "Resume" }).click();
  await tableCard(organiser, 1).getByText("Playing").waitFor();

  await server.stop("SIGKILL");
  server.sql("UPDATE tournament_table SET no_show_at = 1");
  await server.launch();
  await tableCard(organiser, 2).getByText("absent").waitFor();
  await others.Cy.command(first.game, "resign");
  await follow(ann, "Tournament");
  await follow(ann, "Standings");
  await ann.audit("tournament-standings", "carcassonne");
  const points = Object.fromEntries((await event.standings()).map((row) => [row.name, row.points]));
  assert.deepEqual(points, { Ann: 1, Bob: 1, Eli: 1, Cy: 0, Dee: 0 });

  await organiser.press("Pair round 2");
  await organiser.press("Start the round");
  await ann.sees("Your table is ready");
  server.assertConsistent();
});

test("two phones share a score pad, with han and fu from the tiles", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [
    await Person.open(t, server, SMALL_PHONE),
    await Person.open(t, server, { ...SMALL_PHONE, locale: "de-DE" }),
  ];
  const { page } = ann;
  await page.goto(`${ann.home}/pad`);
  await page.getByLabel("Your name").fill("Ann");
  for (const [wind, name] of Object.entries({
    East: "Ann",
    South: "Bob",
    West: "Cleo",
    North: "Dominik",
  }))
    await page.getByRole("textbox", { name: wind, exact: true }).fill(name);
  await ann.press("Start the pad");
  await ann.press("Enter the hand");
  await bob.page.goto(page.url());
  await tick(page, "Who paid a riichi stick", "Bob");
  await tick(page, "Who won", "Bob");
  await tick(page, "Who dealt in", "Cleo");
  await ann.audit("pad-hand");
  await ann.press("Work it out from the tiles");
  await page.getByRole("textbox", { name: "Hand" }).fill("234m567p23789s55m 4s");
  await eventually(async () => (await page.locator("[name='han 1']").inputValue()) === "2");
  await ann.audit("pad-tiles");
  await ann.press("Save the hand");
  await bob.sees("27.000");
  await bob.audit("pad");
  await bob.press("Undo the last hand");
  await bob.press("Undo it for everybody");
  await page.getByRole("heading", { name: "East 1" }).waitFor();

  await ann.press("Enter the hand");
  await tick(page, "Who won", "Ann");
  await tick(page, "Who dealt in", "Dominik");
  await page.locator("[name='han 0']").selectOption("-1");
  await ann.press("Save the hand");
  await page.getByLabel("Your seat").selectOption("Ann");
  await ann.press("Confirm");
  await bob.sees("✓");
  await bob.audit("pad-end");
});
