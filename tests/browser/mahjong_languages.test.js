import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import {
  LAST_HANDS,
  play,
  seesCalls,
  startSlowServer,
  startTable,
  texts,
} from "../support/mahjong.js";
import { Server } from "../support/parlor.js";

test("in Japanese a game is played, ended, replayed and reviewed; German fits a phone", async (t) => {
  const server = await startSlowServer(t);
  const { id, clients } = await startTable(server, 4, LAST_HANDS);
  const [otter, heron, newt, badger] = clients;
  const person = await Person.open(t, server, { ...DESKTOP, locale: "ja" });
  const german = await Person.open(t, server, { ...PHONE, locale: "de" });
  const { page } = person;
  await person.openTable(otter, id);
  await german.openTable(badger, id);
  await german.press("Riichi");
  await german.clickAt(".mj-hand [data-drawn]");
  await german.sees("Wartesteine");
  await german.audit("mahjong-de-riichi");
  await german.clickAt(".mj-hand [data-drawn]");

  await seesCalls(person, "Chi", "Pass");
  await person.sees("東4局");
  await page.keyboard.press("?");
  await person.audit("mahjong-ja-help");
  await page.keyboard.press("Escape");
  await person.press("Text");
  const field = page.getByLabel(person.translate("Your move, or a question"));
  for (const [typed, answer] of [
    ["チー　５６", "五萬と六萬でチーしました"],
    ["四萬", "四萬は喰い替えになるため切れません。"],
    ["？上家", "鳴かれた捨て牌：四萬"],
  ]) {
    await page.locator(".table-status[data-mine]").waitFor();
    await field.fill(typed);
    await field.press("Enter");
    await page.getByText(answer).first().waitFor({ state: "attached" });
  }
  await person.audit("mahjong-ja-table");
  await play(otter, id, "discard 9p");
  await play(heron, id, "pon 9p 9p");
  await play(heron, id, "discard 1z");
  await german.press("Ron");
  await person.sees("badgerのロン");
  assert.deepEqual(await texts(person, ".mj-value, .mj-yaku b"), [
    "跳満 18,000 40符6翻",
    "ダブル立直",
    "自風 東",
    "場風 東",
    "ドラ",
    "赤ドラ",
  ]);
  await person.audit("mahjong-ja-result");
  await german.audit("mahjong-de-result");

  for (const client of [otter, heron, newt, badger]) await client.command(id, "ready");
  await play(badger, id, "ankan 6m");
  await play(badger, id, "discard 5p drawn");
  await person.press("Ron");
  await person.press("Final standings");
  await person.audit("mahjong-ja-end");
  await german.press("Final standings");
  await german.audit("mahjong-de-end");

  await person.press("Moves");
  await page.locator(".moves ol button").nth(2).click();
  await page.locator(".mj-sheet").waitFor({ state: "detached" });
  await person.audit("mahjong-ja-replay");
  await page.goto(`${person.home}/t/${id}/review`);
  await page.locator(".review-candidates").waitFor();
  await person.audit("mahjong-ja-review");
});

test("the rules page leads to the calculator, in Japanese and on a German phone", async (t) => {
  const server = await Server.start(t);
  for (const [device, locale, list, example, verdict] of [
    [DESKTOP, "ja", "役一覧", "清一色", "跳満"],
    [PHONE, "de", "Alle Yaku", "Chinitsu", "Haneman"],
  ]) {
    const person = await Person.open(t, server, { ...device, locale });
    const { page } = person;
    await page.goto(`${person.home}/rules/mahjong`);
    await page.getByRole("heading", { name: list }).waitFor();
    await page.locator("summary", { hasText: example }).click();
    await person.audit(`mahjong-${locale}-rules`);
    await page.locator("details li", { hasText: example }).getByRole("link").click();
    await page.locator(".mj-value", { hasText: verdict }).waitFor();
    await person.audit(`mahjong-${locale}-calculator`);
  }
});
