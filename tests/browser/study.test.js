// From imported logs to a drill, and the puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, SMALL_PHONE } from "../support/browser.js";
import { Client } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { FakeTime } from "../support/preload.js";
import { mahjongLogs, reviewedInsights } from "../support/study.js";
import { zip } from "../support/zip.js";

const LOGS = mahjongLogs(10, "<b>川獺");
const link = ({ page }, name) => page.getByRole("link", { name }).first().click();

/** Does something that makes the page ask for a drill, and returns that drill. */
async function opening({ page }, open) {
  const [response] = await Promise.all([page.waitForResponse(/drills\/next/), open()]);
  await page.locator(".drill-bar").waitFor();
  return (await response.json()).drill;
}

async function typeMove(person, action) {
  await person.press("In words");
  await person.page.getByLabel(person.translate("Your move")).fill(action);
  await person.page.keyboard.press("Enter");
}

test("a player imports logs, claims a name, opens a leak, and fails and then passes its drill", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await page.goto(person.home);
  await link(person, "Study");
  await person.sees("Games from elsewhere");
  await person.audit("study");
  await link(person, "Import");
  const buffer = zip(Object.fromEntries(LOGS.map((log, index) => [`${index}.json`, log])));
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "logs.zip", mimeType: "application/zip", buffer });
  await page.getByLabel("Your name").fill("otter");
  await person.press("Import as a guest");
  await person.seesStatus("10 games imported");
  const commonest = page.locator(".own-names [aria-pressed]").first();
  await eventually(async () => (await commonest.textContent()) === "<b>川獺 10");
  await commonest.click();
  await link(person, "See your insights");

  await page.getByRole("heading", { name: "10 games" }).waitFor();
  await eventually(() => server.column("SELECT count(*) FROM review")[0] === 10);
  await page.locator(".insight-progress").waitFor({ state: "detached" });
  const hands = server.sql("SELECT won FROM mahjong_seat WHERE seat = 1");
  const winRate = Math.round((1000 * hands.filter(({ won }) => won).length) / hands.length) / 10;
  assert.equal(await page.locator("[data-name=win_rate] strong").textContent(), `${winRate}%`);
  assert.deepEqual(
    [
      await page.locator(".insight-chart canvas").count(),
      await page.getByText("As a table").count(),
    ],
    [2, 2],
  );
  await person.audit("insights", "phone");

  await page.getByRole("button", { name: "Building the hand" }).click();
  await page.getByRole("link", { name: "Try again" }).first().waitFor();
  await person.audit("leak");
  const drill = await opening(person, () => link(person, "Practise these"));
  const [{ played, best }] = server.sql(
    `SELECT played, best FROM decision WHERE game_id || '-' || move_in_the_game = '${drill.id}'`,
  );
  assert.equal(await page.locator("[data-mark]").count(), 0);
  await person.audit("drill", "mahjong");
  async function discard(action) {
    const tile = page.locator(`.mj-rack [data-kind="${action.split(" ")[1]}"]`);
    for (const _ of ["lift", "discard"])
      await (action.endsWith("drawn") ? tile.last() : tile.first()).tap();
  }
  await discard(played);
  await person.seesStatus("That is not it");
  assert.equal(await page.locator("[data-mark]").count(), 0);
  await discard(best);
  await person.seesStatus("Right!");
  await person.sees("In the game");
  await person.sees(/It comes back at/);
  await person.audit("drill-answer", "mahjong");
  assert.notEqual((await opening(person, () => person.press("Next"))).id, drill.id);

  // Replays and reviews open on the player's seat.
  const [id] = server.column("SELECT public_id FROM game");
  await page.goto(`${person.home}/t/${id}#5`);
  await page.locator('.mj-rack[data-owner="1"] [data-kind]').first().waitFor();
  await page.goto(`${person.home}/t/${id}/review`);
  await page.locator(".review-verdict").getByText("<b>川獺").waitFor();
  await person.audit("own-review");
});

test("the insights are filtered, and are in Japanese", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "川獺");
  for (const log of LOGS)
    await otter.post("/imports", log.replace(/"[abc](\d)"/g, '"客$1"').replace("<b>", ""));
  await otter.call("PUT", "/me/names", { names: ["川獺"] });
  await reviewedInsights(otter, "mahjong");
  const person = await Person.open(t, server, { ...DESKTOP, locale: "ja-JP" });
  await person.visitAs(otter, "/study/insights?ignored");
  await person.sees("立直への対応");
  await person.page.getByText(person.translate("As a table")).last().click();
  await person.audit("insights", "ja");
  await person.page.getByLabel(person.translate("Source")).selectOption("played");
  await person.sees("No game matches.");
  await opening(person, () => person.page.goto(`${person.home}/study/mistakes/mahjong`));
  await person.press("Show the answer");
  await person.sees("In the game");
  await person.audit("drill-answer", "ja");
});

for (const [game, title] of Object.entries({
  trid: "Tri-D chess",
  carcassonne: "Carcassonne",
  mahjong: "Riichi mahjong",
})) {
  test(`${game}: a visitor solves the puzzle of the day by typing, and goes on to the next`, async (t) => {
    // A fixed day has a fixed puzzle.
    const time = new FakeTime({ systemClockOnly: true });
    time.setAhead(Math.round((Date.UTC(2027, 0, 4, 12) - Date.now()) / 1000));
    const server = await Server.startWith(t, { time });
    const stranger = new Client(server);
    const person = await Person.open(t, server, SMALL_PHONE);
    const { page } = person;
    await page.goto(person.home);
    let drill = await opening(person, () =>
      page.locator(".daily-puzzles").getByRole("link", { name: title }).click(),
    );
    await person.audit("puzzle", game);
    while (drill) {
      const { best } = (await stranger.post(`/drills/${drill.id}`, { give_up: true })).body;
      await typeMove(person, best);
      drill = (await stranger.post(`/drills/${drill.id}`, { action: best })).body.next;
      await person.seesStatus(drill ? "That is right. Go on." : "Right!");
      await page.locator("[aria-busy=true], dialog").first().waitFor({ state: "detached" });
    }
    await person.sees(/Difficulty \d+/);
    await person.audit("puzzle-solved", game);

    await person.logInAs(await Client.guest(server, "otter"));
    await opening(person, () => page.goto(`${person.home}/study/puzzles/${game}`));
    await person.sees("Your puzzle rating: 1000");
    await person.press("Show the answer");
    await person.sees(/Your puzzle rating: \d{3} \(−\d+\)/);
    await opening(person, () => page.keyboard.press("Enter"));
    await person.sees(/Your puzzle rating: \d{3}$/);
  });
}
