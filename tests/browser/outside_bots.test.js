import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, SMALL_PHONE } from "../support/browser.js";
import { Client } from "../support/client.js";
import { Server } from "../support/parlor.js";
import { Programs } from "../support/programs.js";
import { TIMEOUT } from "../support/wait.js";

const LONG_NAME = "a_network_with_a_very_long_name_v2.01234";

async function openHome(t, programs) {
  const bots = [`myNet=${programs.cmd()}`, `${LONG_NAME}=cmd:true`, "Mortal=mjai:true"];
  const flags = [...bots.flatMap((bot) => ["--bot", bot]), "--bot-timeout", `${TIMEOUT / 1000}`];
  const server = await Server.start(t, ...flags);
  const person = await Person.open(t, server, SMALL_PHONE);
  await person.page.goto(person.home);
  return { server, person };
}

test("a visitor picks an outside program on the front page, and it answers a move", async (t) => {
  const programs = new Programs();
  const { server, person } = await openHome(t, programs);
  await person.page.getByRole("button", { name: "Play a bot" }).first().click();
  const choices = person.page.getByRole("dialog").locator(".form-answers button");
  await choices.first().waitFor();
  assert.deepEqual(await choices.evaluateAll((all) => all.map(({ value }) => value)), [
    "easy",
    "normal",
    "strong",
    "master",
    "myNet",
    LONG_NAME,
  ]);
  await person.audit("outside-bots");
  for (const choice of await choices.all()) {
    const { x, width } = await choice.boundingBox();
    assert.ok(x + width <= SMALL_PHONE.viewport.width);
  }
  await person.press("myNet");
  await person.seesStatus("Your move");
  await person.sees("myNet");
  await person.move("b2W", "b4N");
  await person.hasMoves(2);
  assert.equal(server.moves()[1], programs.messages()[0].prompt.actions.at(-1));
});

test("the form offers an mjai program only for four players", async (t) => {
  const { person } = await openHome(t, new Programs());
  await person.page.getByRole("radio", { name: "Riichi mahjong" }).check();
  await person.page.getByLabel("A bot").first().check();
  const level = person.page.getByLabel("Level");
  await level.selectOption("Mortal");
  await person.audit("outside-bots-form");
  await person.page.getByLabel("3", { exact: true }).check();
  await level.locator("option", { hasText: "Mortal" }).waitFor({ state: "detached" });
  assert.equal(await level.inputValue(), "normal");
});

test("the waiting room seats an outside program", async (t) => {
  const { server, person } = await openHome(t, new Programs());
  const host = await Client.guest(server, "otter");
  await person.openTable(host, (await host.create({ seats: ["me", "open"] })).id);
  await person.page.getByLabel("Level").selectOption("myNet");
  await person.audit("outside-bots-waiting");
  await person.press("Seat a bot");
  await person.seesStatus("Your move");
  await person.sees("myNet");
});
