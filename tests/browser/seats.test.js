import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { Client, startGame } from "../support/client.js";
import { parlor, Server } from "../support/parlor.js";
import { ageGames, nextTable } from "../support/tables.js";

test("a challenge is declined or accepted at its table, and a stranger can only watch", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await Client.guest(server, "otter"), await Client.guest(server, "heron")];
  await heron.post("/accounts", { name: "heron", password: "under the bridge" });
  const order = { seats: ["me", "player:heron"], clock: { days: 3 }, rated: true };
  const [first, second] = [await otter.create(order), await otter.create(order)];
  const person = await Person.open(t, server, PHONE);

  await person.page.goto(`${person.home}/t/${first.id}`);
  await person.sees("No seat is open, but you can stay and watch.");
  await person.sees("Kept for heron");
  await person.openTable(heron, first.id);
  await person.sees("otter (guest) challenges you to Tri-D chess");
  assert.equal(await person.page.locator(".table-terms").textContent(), "3 days a move · Rated");
  await person.sees("this table expires in 14 days");
  await person.audit("challenge-phone");
  await person.press("Decline");
  await person.page.waitForURL(`${person.home}/`);
  await person.visitAs(otter, `/t/${first.id}`);
  await person.sees("Invitation declined");

  await person.openTable(heron, second.id);
  await person.press("Accept");
  await person.seesStatus(/Waiting for \S?otter/);
});

test("a host takes the kept seat and sends for bots, and a guest leaves", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await Client.guest(server, "otter"), await Client.guest(server, "heron")];
  const { id } = await otter.create({ game: "carcassonne", seats: ["host", "open", "open"] });
  const person = await Person.open(t, server);
  await person.visitAs(heron, `/t/${id}`);
  await person.press("Take the seat");
  await person.press("Leave the table");
  await person.page.waitForURL(`${person.home}/`);

  await person.visitAs(otter, `/t/${id}`);
  await person.press("Take the seat");
  await person.sees("Invite 2 friends");
  const rules = person.page.getByRole("link", { name: "How to play" });
  assert.equal(await rules.getAttribute("href"), "/rules/carcassonne");
  await person.audit("waiting");
  await person.page.getByLabel("Level").selectOption("easy");
  await person.press("Fill with bots");
  await person.seesStatus("Your move");
  assert.deepEqual(
    (await otter.state(id)).seats.map(({ bot }) => bot),
    [null, "easy", "easy"],
  );
});

test("a table that was given up says why", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const cancelled = await white.create();
  const expiring = await white.create({ clock: { bank: 60, increment: 0 } });
  const person = await Person.open(t, server);

  await person.openTable(white, cancelled.id);
  await person.press("Cancel the table");
  await person.page.waitForURL(`${person.home}/`);
  await person.page.goBack();
  await person.sees("Table cancelled");

  await person.openTable(white, id);
  await white.post(`/games/${id}/chat`, { text: "shall we stop?" });
  assert.equal(parlor(["abort", "--db", server.db, id]).status, 0);
  await person.sees("This server's operator ended it.");
  await person.sees("shall we stop?");
  await person.page.getByLabel("Message", { exact: true }).fill("another time");
  await person.press("Send");
  await person.sees("another time");
  await person.audit("aborted");

  await person.openTable(white, expiring.id);
  await person.sees("this table expires in 24 hours");
  await ageGames(server, 25 * 3_600_000);
  await person.sees("Table expired");
});

test("a rated game shows the ratings' changes, and a rematch leads both to the next table", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { rated: true });
  const [otter, heron] = [await Person.open(t, server), await Person.open(t, server, PHONE)];
  await otter.openTable(white, id);
  await heron.openTable(black, id);
  const seat = ({ page }, role) => page.getByRole("region", { name: role });
  await seat(otter, "White").getByText("1500?").waitFor();
  await black.command(id, "resign");
  await seat(otter, "White").getByText("1500? +79").waitFor();
  await seat(otter, "Black").getByText("1500? −79").waitFor();

  await otter.press("Rematch");
  const next = await nextTable(otter, id);
  await otter.sees(/Waiting for \S?heron/);
  await heron.sees(/otter\S? offers a rematch/);
  await heron.resize(360, 640);
  await heron.audit("rematch-phone");
  assert.equal(await heron.page.evaluate(() => document.documentElement.scrollHeight), 640);
  await heron.press("Accept");
  assert.equal(await nextTable(heron, id), next);
  await heron.seesStatus("Your move");
  await seat(heron, "White").getByText("1421?").waitFor({ state: "attached" });

  await black.command(next, "resign");
  await heron.press("Rematch");
  await otter.press("Decline");
  await otter.sees("The rematch was declined.");
  await heron.sees("Invitation declined");
  await seat(otter, "White").getByRole("link", { name: "heron" }).click();
  await otter.page.getByRole("heading", { name: "heron" }).waitFor();
});
