import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { Server } from "../support/parlor.js";

const shelfBox = (person, title) => person.page.getByRole("region", { name: title, exact: true });

/** Records what the browser fetches from now on: the bytes transferred, and the scripts' text. */
function fetches({ page }) {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  return async () => {
    const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
    const scripts = responses.filter((response) => response.url().endsWith(".js"));
    return {
      bytes: sizes.reduce((sum, one) => sum + one.responseHeadersSize + one.responseBodySize, 0),
      code: (await Promise.all(scripts.map((script) => script.text()))).join(),
    };
  };
}

test("a stranger is at a table with bots after two clicks, in each game", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, PHONE);
  for (const title of ["Tri-D chess", "Riichi mahjong", "Carcassonne"]) {
    await person.visitAsStranger("/");
    await shelfBox(person, title).getByRole("button", { name: "Play a bot" }).tap();
    if (title === "Carcassonne") await person.audit("site-levels-phone");
    await person.chooseLevel("easy");
    await person.page.waitForURL(/\/t\//);
    await person.sees("Easy bot");
  }
  assert.deepEqual(server.column("SELECT status FROM game"), ["playing", "playing", "playing"]);
});

test("the first page is under 150 KB, and a game and the 3D set load when they are needed", async (t) => {
  const server = await Server.start(t);
  // Japanese takes the most bytes.
  const person = await Person.open(t, server, { ...DESKTOP, locale: "ja" });
  const fetched = fetches(person);
  const MARKS = {
    trid: "data-ghost",
    mahjong: "mj-centre",
    carcassonne: "land-map",
    set: "WebGL2",
  };
  async function loaded() {
    const { code } = await fetched();
    return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
  }
  await person.page.goto(person.home, { waitUntil: "networkidle" });
  const { bytes } = await fetched();
  t.diagnostic(`the first page takes ${bytes} bytes`);
  assert.ok(bytes > 20_000 && bytes < 150_000);
  assert.deepEqual(await loaded(), []);

  await person.page
    .getByRole("button", { name: person.translate("Play a bot") })
    .first()
    .click();
  await person.chooseLevel("easy");
  await person.page.locator("[data-square]").first().waitFor();
  assert.deepEqual(await loaded(), ["trid"]);
  await person.use3d();
  assert.deepEqual(await loaded(), ["trid", "set"]);
});

test("the language and the theme follow the browser, until others are chosen", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, { ...PHONE, locale: "de-AT", colorScheme: "dark" });
  const { page } = person;
  const look = () => page.locator("html").evaluate(({ lang, dataset }) => [lang, dataset.theme]);
  await page.goto(person.home);
  await person.sees("Setz dich dazu.");
  assert.deepEqual(await look(), ["de", "dark"]);

  await person.press("Sprache, Design und Ton");
  await page.getByLabel("Hell").check();
  await person.audit("site-settings-phone");
  await person.press("Čeština");
  await person.sees("Přisedněte si.");
  assert.deepEqual(await look(), ["cs", "light"]);

  await page.getByLabel("Vaše jméno").fill("n".repeat(41));
  await page.getByRole("button", { name: "Založit stůl" }).press("Enter");
  await person.sees("Jméno má 1 až 40 znaků.");
  assert.equal(await page.locator(":focus").textContent(), "Založit stůl");

  const stranger = await Person.open(t, server, { ...DESKTOP, locale: "fr" });
  await stranger.page.goto(stranger.home);
  await stranger.sees("Pull up a chair.");
});

test("the focus follows a link to its screen", async (t) => {
  const person = await Person.open(t, await Server.start(t));
  await person.page.goto(person.home);
  await person.page.getByRole("link", { name: "Leaders" }).press("Enter");
  await person.page.locator("main:focus", { hasText: "Leaderboards" }).waitFor();
});
