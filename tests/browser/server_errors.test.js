import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person } from "../support/browser.js";
import { Client } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("a server's error is shown whole in German, with its value", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const person = await Person.open(t, server, { ...DESKTOP, locale: "de-CH" });
  const { page } = person;
  await person.visitAs(otter, "/?challenge=<b>niemand");
  const sent = page.waitForRequest("**/api/v1/games");
  await person.press("Start a table");
  // The browser's own header would be de-CH, and would stay so if the reader chose another language.
  assert.equal(await (await sent).headerValue("accept-language"), "de");

  const catalogue = (await otter.get("//assets/server-messages.de.json")).body;
  const german = catalogue["no account has the name {name}"];
  assert.match(german, /Konto/);
  const clause = german.replace("{name}", '"<b>niemand"');
  const alert = page.getByRole("alert").filter({ hasText: "niemand" });
  assert.equal(await alert.textContent(), `${clause[0].toUpperCase()}${clause.slice(1)}.`);
});
