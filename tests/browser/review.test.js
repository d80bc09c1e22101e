import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE, SMALL_PHONE } from "../support/browser.js";
import { Client, MATING_GAME, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { finishedReview, outdateReviews } from "../support/reviews.js";
import { nextTable, playUntil } from "../support/tables.js";

/** Goes from a finished table to its review, and returns what the server says of the game. */
async function openReview(person, client, id) {
  const review = await finishedReview(client, id);
  await person.openTable(client, id);
  await person.page.getByRole("link", { name: "Review" }).click();
  await person.page.getByRole("slider").waitFor();
  // Each game repeats this sentence, so that it can be translated.
  await person.sees(review.strength);
  return review;
}

function shows({ page }, { move }) {
  return page.waitForURL((url) => url.hash === `#${move}`);
}

function worstOf(decisions, seat) {
  return decisions
    .filter((decision) => decision.seat === seat && decision.mistake)
    .sort((one, other) => other.result_loss - one.result_loss || other.loss - one.loss)[0];
}

/** Each action that the table shows, after its role. */
async function marked({ page }, attribute) {
  return page
    .locator(`.review-board [${attribute}]`)
    .evaluateAll(
      (all, name) => all.map((one) => `${one.dataset.mark} ${one.getAttribute(name)}`),
      attribute,
    );
}

/** Plays every seat to the end: the first of the `habits` that fits, or else the last action. */
function playOut(clients, id, habits) {
  const isOver = async () => (await clients[0].state(id)).status === "finished";
  return playUntil(clients, id, isOver, (actions) => {
    const fitting = habits.flatMap((habit) => actions.filter((action) => habit.test(action)));
    return fitting[0] ?? actions.at(-1);
  });
}

test("a Tri-D review opens at my worst move, and is walked by keys, list and graph", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  const person = await Person.open(t, server);
  const { page } = person;
  await page.goto(`${person.home}/t/${id}/review`);
  await person.sees("No review");

  await play(...MATING_GAME);
  const { decisions, accuracy } = await openReview(person, white, id);
  const worst = worstOf(decisions, 0);
  await shows(person, worst);
  await person.seesStatus(/A mistake that cost .* pawnsChance to win: from \d+% to \d+%/);
  await person.sees(worst.reasons[0]);
  await person.sees(`Accuracy: ${Math.round(accuracy[0])}`);
  assert.match(await page.locator("tr[data-played] td").nth(-2).textContent(), /^−\d+%$/);
  assert.deepEqual(await marked(person, "data-arrow"), [
    `mistake ${worst.played}`,
    `best ${worst.best}`,
  ]);
  assert.deepEqual(
    await person.attributes(".review-mistake", "data-move"),
    decisions.flatMap(({ move, mistake }) => (mistake ? `${move}` : [])).sort(),
  );
  await person.audit("review-trid");

  await page.getByRole("slider").press("End");
  await person.seesStatus("The best choice");
  await person.seesStatus("Knight b3W takes bishop c1W");
  await person.seesPiece("black knight", "b3W");
  await person.sees("Black wins by force");
  await page.keyboard.press("ArrowLeft");
  await person.sees("It allows mate in 1");
  await page.keyboard.press("ArrowLeft");
  await shows(person, decisions.at(-3));
  await page.reload();
  await person.seesStatus("Knight d4W takes knight b3W");

  await page.getByRole("slider").click({ position: { x: 2, y: 30 } });
  await shows(person, decisions[0]);
  await person.seesPiece("white pawn", "a2W");
  await page.locator(".review-players [data-seat='0'] button").first().click();
  await shows(person, worst);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await person.seesStatus(new RegExp(`^${worst.move - 1} of `));

  await page.goto(`${person.home}/t/${id}/review#${worst.move}`);
  await person.press("Play on");
  await person.press("Start the table");
  const again = await nextTable(person, id);
  await person.seesStatus("Your move");
  await person.hasMoves(worst.move - 1);
  const { actions } = (await white.state(again)).prompt;
  assert.ok(actions.includes(worst.played) && actions.includes(worst.best));
});

test("an older review is shown as it was, and can be made again", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play(...MATING_GAME);
  const { move } = (await finishedReview(white, id)).decisions.at(-2);
  await outdateReviews(server);
  const person = await Person.open(t, server, SMALL_PHONE);
  await person.visitAs(white, `/t/${id}/review#${move}`);
  await person.seesStatus("A mistake that allows mate in 1");
  await person.sees("An older reviewer made this review.");
  assert.equal(await person.page.getByText(/Chance|Accuracy/).count(), 0);
  await person.page.locator(".review-outdated").scrollIntoViewIfNeeded();
  await person.audit("review-outdated");

  await person.page.getByRole("button", { name: "Review again" }).press("Enter");
  await person.sees("Accuracy: ");
  await person.sees("It allows mate in 1");
  await person.audit("review-renewed");
});

test("a review is read while it grows, and nothing moves under the reader", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play(...MATING_GAME);
  const whole = await finishedReview(white, id);
  const { decisions } = whole;
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;

  // The test sets the reviewer's pace, by handing out the finished review in parts.
  let judged = 0;
  await page.route("**/api/v1/games/*/review*", (route) => {
    const offset = Number(new URL(route.request().url()).searchParams.get("offset"));
    const unfinished = {
      status: "queued",
      progress: judged / decisions.length,
      decisions: [],
      decisions_so_far: decisions.slice(offset, judged),
    };
    return route.fulfill({ json: { ...whole, ...(judged < decisions.length && unfinished) } });
  });
  const reaches = (count) => {
    judged = count;
    return person.sees(`Review: ${Math.floor((100 * count) / decisions.length)}%`);
  };
  const places = () =>
    Promise.all(
      [".review-board", ".review-steps", "circle.review-current", ".review-follow"].map((part) =>
        page.locator(part).boundingBox(),
      ),
    );

  await person.visitAs(white, `/t/${id}/review`);
  await person.sees("Waiting for the reviewer.");
  await reaches(2);
  await shows(person, decisions[0]);
  await person.press("Next decision");
  await shows(person, decisions[1]);
  const before = await places();

  await reaches(decisions.length - 2);
  assert.equal(await page.locator(".review-players").count(), 0);
  assert.deepEqual(await places(), before);
  judged = decisions.length;
  await page.locator(".review-players").waitFor();
  assert.deepEqual(await places(), before);
  assert.equal(new URL(page.url()).hash, `#${decisions[1].move}`);

  // A link to a move waits for that move.
  judged = 2;
  await page.goto("about:blank");
  await page.goto(`${person.home}/t/${id}/review#${decisions[9].move}`);
  await person.sees("% done.");
  assert.equal(await page.getByRole("slider").count(), 0);
  await reaches(10);
  assert.equal(await page.getByRole("slider").getAttribute("aria-valuenow"), "10");
  await person.audit("review-unfinished");
});

test("on a phone a Carcassonne review lays the tiles and followers on the map", async (t) => {
  const server = await Server.start(t);
  const order = { game: "carcassonne", seed: "a", options: { max_tiles: 4, deck: "E U B V" } };
  const { id, white, black } = await startGame(server, order);
  await playOut([white, black], id, [/^end_turn/]);
  const person = await Person.open(t, server, { ...PHONE, colorScheme: "dark" });
  const { decisions } = await openReview(person, white, id);

  for (const kind of [/^place/, /^end_turn/]) {
    const decision = decisions.find(({ played, best }) => played !== best && kind.test(played));
    const role = decision.mistake ? "mistake" : "played";
    await person.page.goto(`${person.home}/t/${id}/review#${decision.move}`);
    const expected = `${role} ${decision.played},best ${decision.best}`;
    await eventually(async () => `${await marked(person, "data-ghost")}` === expected, expected);
    await person.seesStatus(decision.mistake ? /cost \d+\.\d points/ : "As good as the best");
    const map = await person.page.locator(".land-map").boundingBox();
    for (const ghost of await person.page.locator(".land-ghost").all()) {
      const { x, y, width, height } = await ghost.boundingBox();
      assert.ok(x >= map.x && x + width <= map.x + map.width);
      assert.ok(y >= map.y && y + height <= map.y + map.height);
    }
    await person.audit(`review-land-${decision.played.split(" ")[0]}`);
  }

  await person.press("heron");
  await person.seesStatus("heron");
  await person.page.keyboard.press("Home");
  const herons = decisions.filter(({ seat }) => seat === 1);
  await shows(person, herons[0]);
  await person.press("Next decision");
  await shows(person, herons[1]);
});

test("a mahjong review shows each seat its own hand, and the figures of every discard", async (t) => {
  const server = await Server.start(t);
  const clients = [];
  for (const name of ["otter", "heron", "newt", "<i>badger</i>"]) {
    clients.push(await Client.guest(server, name));
  }
  // The dealer breaks up a ready hand, and heron wins with the first draw.
  const position = `round E4 scores 25000 45000 20000 10000
    hands - 22299m888p66677z - 123m406p789s1122z
    draws 7z3z9m`.replace(/\s+/g, " ");
  const { id } = await clients[0].create({
    game: "mahjong",
    seats: ["me", "open", "open", "open"],
    seed: "a",
    pace: "instant",
    position,
    options: { length: "east" },
  });
  for (const client of clients.slice(1)) await client.post(`/games/${id}/join`);
  await playOut(clients, id, [/^tsumo/, /^pass/, /^discard 0p/, /^discard .* drawn/]);

  const person = await Person.open(t, server);
  const { page } = person;
  const { decisions } = await openReview(person, clients[3], id);
  const [first] = decisions;
  assert.equal(first.played, "discard 0p");
  await page.goto(`${person.home}/t/${id}/review#${first.move}`);
  await person.seesStatus(/Expected place: (from )?\d\.\d\d/);
  await person.seesStatus("<i>badger</i>");
  const tileOf = (role) =>
    person.attributes(`.mj-hand button[data-mark=${role}] .mj-tile`, "data-kind");
  assert.deepEqual(await tileOf(first.mistake ? "mistake" : "played"), ["0p"]);
  assert.deepEqual(await tileOf("best"), [first.best.split(" ")[1]]);
  for (const { action, notes } of first.candidates) {
    const cells = await page.locator(`tr[data-action="${action}"] td`).allTextContents();
    assert.deepEqual(cells.slice(0, 3), [
      `${notes.shanten || "tenpai"}`,
      `${notes.useful}`,
      `${(100 * notes.danger).toFixed(1)}%`,
    ]);
  }
  await page.locator("tr[data-action='discard 9s'] button").click();
  await eventually(async () => `${await tileOf("other")}` === "9s");
  await person.audit("review-mahjong");

  await person.press("heron");
  await person.seesStatus("Tsumo");
  assert.equal(
    (await person.attributes(".mj-hand .mj-tile", "data-kind")).join(" "),
    "2m 2m 2m 6z 6z 6z 7z 7z 8p 8p 8p 9m 9m 9m",
  );
  assert.equal(await page.locator(".mj-held [data-kind]").count(), 0);
  await page.locator(".mj-advice[data-mark=best]", { hasText: "Tsumo" }).waitFor();
});
