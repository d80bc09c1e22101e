// Every screen that the games share at a table, in Japanese. The audit finds any English left.

import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { Client, MATING_GAME } from "../support/client.js";
import { eventually, parlor, Server } from "../support/parlor.js";
import { CATALOGUES, translations } from "../support/phrases.js";
import { playOut } from "../support/tables.js";

const SHARED = CATALOGUES.filter((folder) => !folder.includes("/games/"));
const PHRASES = Object.assign({}, ...SHARED.map((folder) => translations(folder, "ja")));

/** A game's catalogue may have other words for the same English. */
async function arrive(t, server, device) {
  const person = await Person.open(t, server, { ...device, locale: "ja" });
  return Object.assign(person, { translate: (phrase) => PHRASES[phrase] ?? phrase });
}

async function auditDialog(person, button, name) {
  await person.press(button);
  await person.page.locator("dialog[open]").waitFor();
  await person.audit(name);
  await person.page.keyboard.press("Escape");
}

async function openReview(person) {
  await person.page.getByRole("link", { name: person.translate("Review") }).click();
  await person.page.locator(".review-plot").waitFor();
}

test("a table speaks Japanese from the invitation to the review", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await Client.guest(server, "otter"), await Client.guest(server, "heron")];
  const { id } = await otter.create({ clock: { days: 3 }, rated: true });
  const person = await arrive(t, server, PHONE);
  await person.openTable(heron, id);
  await person.audit("ja-invitation");
  await person.press("Take the seat");
  await person.sees("No mail will tell you of your turn: this server sends none.");

  await otter.command(id, "offer_pause");
  await person.press("Decline");
  await person.press("Table");
  await person.sees("You declined the pause.");
  await person.audit("ja-about");
  await auditDialog(person, "Keys", "ja-keys");
  await person.press("Close");

  for (const [ply, action] of MATING_GAME.entries()) {
    const mover = ply % 2 === 0 ? otter : heron;
    if (ply === 1) {
      await person.seesStatus("Your move");
      await person.press("Text");
      await person.audit("ja-text");
      await person.press("Close");
    }
    await mover.act(id, (await mover.state(id)).prompt.id, action);
  }
  await otter.post(`/games/${id}/rematch`);
  await person.seesStatus("You win");
  await person.page.locator(".table-rematch").waitFor();
  await person.press("Chat");
  await person.audit("ja-end");
  await person.press("Previous move");
  await auditDialog(person, "Link to this move", "ja-link");

  await openReview(person);
  await person.audit("ja-review");
  await auditDialog(person, "Play on", "ja-play-on");
  await auditDialog(person, "In words", "ja-review-words");
  await auditDialog(person, "Keys", "ja-review-keys");

  const record = await heron.get(`/games/${id}/record`);
  const [imported] = (await heron.post("/imports?name=game.txt", record.text)).body.games;
  await person.openTable(heron, imported.id);
  await person.press("Table");
  await person.sees("Imported from a written record");
  await person.audit("ja-imported");
});

test("so do a shuffle's check, the downloads, and the screens without a game", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const { id } = await otter.create({
    game: "carcassonne",
    seats: ["me", "bot:easy"],
    options: { max_tiles: 4 },
    pace: "instant",
  });
  await playOut(otter, id);
  const person = await arrive(t, server, DESKTOP);
  const { page } = person;
  await person.openTable(otter, id);
  await person.press("The shuffle was checked in part");
  await person.audit("ja-shuffle");
  await person.press("Download the record");
  await eventually(async () => (await page.locator(".download a").count()) === 2);
  await person.audit("ja-download");
  await page.keyboard.press("Escape");

  const queued = { status: "queued", progress: 0.4, decisions_so_far: [] };
  await page.route("**/games/*/review*", (route) => route.fulfill({ json: queued }));
  await page.getByRole("link", { name: person.translate("Review") }).click();
  await person.sees("40%");
  await person.audit("ja-reviewing");
  await page.unroute("**/games/*/review*");
  await page.locator(".review-plot").waitFor();
  await person.audit("ja-review-carcassonne");

  const waiting = await otter.create({ game: "mahjong", seats: ["me", "open", "open", "open"] });
  await person.visitAs(otter, `/t/${waiting.id}/review`);
  await person.sees("No review");
  await person.audit("ja-no-review");
  await person.visitAs(otter, `/t/${waiting.id}`);
  await person.sees("Fill with bots");
  await person.audit("ja-waiting");
  parlor(["abort", "--db", server.db, waiting.id]);
  await person.sees("Game aborted");
  await person.audit("ja-aborted");
  await page.goto(`${person.home}/t/nowhere`);
  await person.sees("No such table");
  await person.audit("ja-no-table");
});
