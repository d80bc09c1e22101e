// Every screen of Carcassonne in other languages, where the audit finds what is left in English.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

async function types({ page }, text) {
  await page.locator(".text-play input").fill(text);
  await page.keyboard.press("Enter");
}

test("in Japanese: the table, watching, the end, the replay and the review", async (t) => {
  const server = await Server.start(t);
  const options = { abbot: true, inns: true, traders: true, max_tiles: 4, deck: "TB15 U E B" };
  const { id, white, play } = await startGame(server, { game: "carcassonne", seed: "a", options });
  const person = await Person.open(t, server, { ...DESKTOP, locale: "ja" });
  const { page } = person;
  const step = (name) => page.locator(`.land-bar[data-step=${name}]`).waitFor();
  await person.openTable(white, id);
  await step("place");
  await page.keyboard.press("?");
  await page.keyboard.press("/");
  await types(person, "１　０　右");
  await person.sees("辺がつながりません。タイルは西に草原ですが、隣は都市です。");
  await person.audit("land-ja-tile");
  await types(person, "1 0 西に都市");
  await step("figure");
  await types(person, "都市に修道院長");
  await person.sees("修道院長は修道院か庭園にしか置けません。");
  await person.clickAt('[data-spot="3"]');
  await page.keyboard.press("t");
  await person.audit("land-ja-follower");
  await types(person, "都市に大コマ");
  await page.locator("[data-figure=big]").waitFor();

  await play("draw", "place 0 1 R0", "meeple 2");
  await step("place");
  await types(person, "2 0 左");
  await step("figure");
  await types(person, "パス");
  await page.locator(".land-goods").waitFor();
  await person.visitAsStranger(`/t/${id}`);
  await person.sees("You are watching");
  await play("draw", "place -1 0 R0");
  await page.locator(".table-announcer", { hasText: "にタイルを置きました：修道院。" }).waitFor();
  await person.audit("land-ja-watching");
  await play("end_turn");
  await page.locator(".table[data-status=finished]").waitFor();
  await person.sees(/最多（1個）\s=\s10/);
  await person.audit("land-ja-end");

  await page.goto(`${person.home}/t/${id}#3`);
  await page.reload();
  await page.locator(".land-left").waitFor();
  await person.audit("land-ja-replay");
  await page.goto(`${person.home}/t/${id}/review`);
  await page.locator(".land-ghost").first().waitFor();
  await person.audit("land-ja-review");
});

test("in Japanese: the rules and the sheet of tiles", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, { ...PHONE, locale: "ja" });
  await person.page.goto(`${person.home}/rules/carcassonne`);
  await person.sees(/タイル4枚\s×\s2 \+ 紋章1個\s×\s2\s=\s10/);
  assert.equal(await person.page.locator(".land-diagram").count(), 12);
  await person.audit("land-ja-rules");
  await person.page.getByRole("link", { name: "全タイルの一覧" }).click();
  await person.sees("The tiles of Carcassonne");
  await person.audit("land-ja-sheet");
});

for (const [locale, tile, figure] of [
  ["de", "1 0 Stadt nach Westen", "großer Gefolgsmann auf die Wiese"],
  ["cs", "1 0 mesto na západ", "velký družiník na louku"],
]) {
  test(`on a phone in ${locale}, all the buttons fit and a turn is typed`, async (t) => {
    const server = await Server.start(t);
    const options = { abbot: true, inns: true, deck: "B U E" };
    const order = { game: "carcassonne", seed: "a", options };
    const { id, white, play } = await startGame(server, order);
    await play("draw", "place -1 0 R0", "meeple 2 abbot", "draw", "place 0 1 R0", "end_turn");
    const person = await Person.open(t, server, { ...PHONE, locale });
    const { page } = person;
    async function fits(name) {
      const cut = await page
        .locator(".land-bar, .land-instruction, .land-instruction strong, .land-tabs")
        .evaluateAll((all) =>
          all
            .filter(
              (one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 2,
            )
            .map((one) => one.textContent),
        );
      await person.audit(`land-${locale}-${name}`);
      assert.deepEqual(cut, []);
    }
    await person.openTable(white, id);
    await page.locator(".land-bar[data-step=place]").waitFor();
    await fits("tile");
    await page.keyboard.press("/");
    await types(person, tile);
    await page.locator(".land-bar[data-step=figure]").waitFor();
    await page.keyboard.press("Escape");
    await fits("recall");
    await person.clickAt('[data-spot="1"]');
    await page.locator(".land-kind").last().tap();
    await fits("follower");
    await page.keyboard.press("/");
    await types(person, figure);
    await page.locator("[data-figure=big]").waitFor({ state: "attached" });
  });
}
