import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, SMALL_PHONE } from "../support/browser.js";
import { Client } from "../support/client.js";
import { levelsOf, loseTo } from "../support/levels.js";
import { eventually, Server } from "../support/parlor.js";
import { nextTable } from "../support/tables.js";

const answers = ({ page }) => page.locator(".form-answers button");
const offered = (person) => answers(person).evaluateAll((all) => all.map(({ value }) => value));

async function openLevels(person) {
  const name = person.translate("Play a bot");
  await person.page.getByRole("button", { name }).first().click();
  await answers(person).first().waitFor();
}

test("a visitor sees four levels, and reaches the whole ladder by keys", async (t) => {
  const server = await Server.start(t);
  const levels = await levelsOf(new Client(server));
  for (const [name, device] of Object.entries({
    desktop: DESKTOP,
    phone: SMALL_PHONE,
    german: { ...SMALL_PHONE, locale: "de" },
    japanese: { ...SMALL_PHONE, locale: "ja" },
  })) {
    const person = await Person.open(t, server, device);
    const { page } = person;
    await page.goto(person.home);
    await openLevels(person);
    assert.deepEqual(await offered(person), ["easy", "normal", "strong", "master"]);
    assert.deepEqual(await person.attributes(".form-answers .primary", "value"), ["normal"]);
    await person.audit("levels-few", name);

    await page.getByRole("button", { name: person.translate("All levels") }).press("Enter");
    await person.sees("Fewer levels");
    assert.deepEqual(
      await offered(person),
      levels.map(({ name }) => name),
    );
    assert.ok((await answers(person).last().textContent()).endsWith(`${levels.at(-1).rating}`));
    await person.audit("levels-all", name);
    await answers(person).first().press("Enter");
    await person.sees(/Level 1 bot|Stufe-1-Bot|ボット（レベル1）/);
  }
});

test("after two losses a lower level is offered, and suggested wherever I choose", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const order = { options: { rotation: true }, clock: { days: 3 } };
  await loseTo(otter, ["level2"], order);
  const id = await loseTo(otter, ["level2"], order);
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.openTable(otter, id);
  await person.sees("Suggested next: Level 1");
  await person.audit("levels-next");
  await person.press("Play this level");
  const next = await nextTable(person, id);
  await person.seesStatus("Your move");
  const { seats, options, clock } = await otter.state(next);
  assert.deepEqual([seats[1].bot, options.rotation, clock.days], ["level1", true, 3]);

  await page.goto(person.home);
  await openLevels(person);
  assert.match(await page.locator(".form-answers .primary").textContent(), /^Level 1 .*suggested/);
  await person.audit("levels-suggested");

  await person.visitAs(otter, `/t/${(await otter.create()).id}`);
  await eventually(async () => (await page.getByLabel("Level").inputValue()) === "level1");
  await page.getByLabel("Level").scrollIntoViewIfNeeded();
  await person.audit("levels-waiting");
});
