import assert from "node:assert/strict";
import { test } from "node:test";
import { Person } from "../support/browser.js";
import { Client } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("the page adds to the shuffle, checks it at the end, and says what fails", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await Client.guest(server, "otter"), await Client.guest(server, "heron")];
  const { id, deal } = await otter.create({ game: "carcassonne" });
  const person = await Person.open(t, server);
  const { page } = person;
  const failures = () => page.locator('.findings [data-holds="false"]').allTextContents();
  await person.visitAs(heron, `/t/${id}`);
  await person.press("Take the seat");
  await person.seesStatus(/Waiting for \S?otter/);
  await otter.command(id, "resign");

  await person.press("✓ The shuffle passed its check");
  const [contribution] = (await otter.state(id)).deal.contributions;
  assert.match(contribution, /^[0-9a-f]{32}$/);
  await person.sees(contribution);
  await person.sees(deal.commitment);
  await person.sees("the operator can read the database");
  await person.audit("shuffle");

  await page.route("**/verify", (route) =>
    route.fulfill({ json: { ok: false, error: "action 3 is illegal" } }),
  );
  await page.reload();
  await person.press("✕ The shuffle failed its check");
  assert.deepEqual(await failures(), ["The record does not verify. Action 3 is illegal."]);
  await page.unroute("**/verify");

  let padded = true;
  await page.routeWebSocket(/stream/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(padded ? text.replace('"contributions":[', '$&"a","b",') : text);
    });
  });
  await page.reload();
  await person.press("✕ The shuffle failed its check");
  assert.deepEqual(await failures(), [
    "The deal has more contributions than the table has people.",
  ]);
  padded = false;

  // The server then agrees with itself, and only the browser's memory can tell.
  await server.stop("SIGTERM");
  server.sql(`UPDATE game SET secret = 'another';
    UPDATE journal SET detail = 'forged' WHERE detail = '${contribution}'`);
  await server.launch();
  await page.reload();
  await person.press("✕ The shuffle failed its check");
  assert.deepEqual(await failures(), [
    "The secret does not have the hash that this browser saw before you joined.",
    "The randomness that this browser added is missing from the deal.",
  ]);
  await person.audit("shuffle-failed");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await person.press("The shuffle was checked in part");
  await person.sees("You took no seat from this browser");
});
