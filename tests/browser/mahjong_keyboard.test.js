import assert from "node:assert/strict";
import { test } from "node:test";
import { Person } from "../support/browser.js";
import { LAST_HANDS, play, seesCalls, seesTiles, startTable, texts } from "../support/mahjong.js";
import { eventually, Server } from "../support/parlor.js";

/** Keeps all that the live regions are given, since they hold only their latest lines. */
async function listen({ page }) {
  await page.evaluate(() => {
    window.heard = { announcer: [], voice: [] };
    for (const [name, lines] of Object.entries(window.heard)) {
      new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        lines.push(...added.map(({ textContent }) => textContent.replace(/[\u2068\u2069]/g, "")));
      }).observe(document.querySelector(`.table-${name}`), { childList: true });
    }
  });
  const heard = (region) => page.evaluate((name) => window.heard[name], region);
  let known = 0;
  return {
    /** These lines, and no others, have been announced since the last time. */
    async hears(...lines) {
      await eventually(
        async () => (await heard("announcer")).length >= known + lines.length,
        lines[0],
      );
      assert.deepEqual((await heard("announcer")).slice(known), lines);
      known += lines.length;
    },
    isTold: (line) => eventually(async () => (await heard("voice")).includes(line), line),
  };
}

async function tabTo({ page }, target, key = "Tab") {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  assert.fail(`the keyboard does not reach ${target}`);
}

test("a game is played to its end by typing, from what is announced and described", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, { ...LAST_HANDS, pace: "instant" });
  const [otter, heron, , badger] = clients;
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openTable(otter, id);
  const { hears, isTold } = await listen(person);
  await tabTo(person, page.getByRole("button", { name: "Text", exact: true }));
  await page.keyboard.press("Enter");
  await tabTo(person, page.getByLabel("Your move, or a question"));
  async function type(text) {
    await page.locator(".table-status[data-mine]").waitFor();
    await page.keyboard.type(`${text}\n`);
  }

  await play(badger, id, "riichi 4m drawn");
  await hears("East declares riichi with 4 characters");
  await isTold("On 4 characters you may say: Chi, Pass");
  await type("chi");
  await person.sees("That is no clear move.");
  await type("chi 56");
  await hears("You call chi with 5 characters and 6 characters");
  await type("4 characters");
  await person.sees("4 characters may not be discarded");
  await type("9p");
  await play(heron, id, "pon 9p 9p");
  await hears("You discard 9 circles", "West calls pon on 9 circles");

  const described = await texts(person, ".text-passage :is(h3, li)");
  assert.deepEqual(described.slice(0, described.indexOf("Latest moves")), [
    "Your hand",
    "2 characters, 3 characters, 4 characters",
    "1 circles",
    "1 bamboo, 9 bamboo",
    "West, North, white dragon, green dragon",
    "Chi of 4 characters, 5 characters, 6 characters",
    "Round",
    "East 4",
    "heron (West) is to discard",
    "69 tiles left",
    "Dora: 9 bamboo",
    "Dora indicators: 8 bamboo",
    "1 riichi stick on the table",
    "Scores",
    "otter (South): 20,000",
    "heron (West): 25,000",
    "newt (North): 45,000",
    "badger (East): 9,000",
    "otter (South), you",
    "Discards that were called: 9 circles",
    "Chi of 4 characters, 5 characters, 6 characters (4 characters from East)",
    "heron (West), on your right",
    "No discards",
    "Pon of 9 circles, 9 circles, 9 circles (9 circles from South)",
    "newt (North), across from you",
    "No discards",
    "badger (East), on your left",
    "In riichi",
    "Discards that were called: 4 characters",
  ]);
  await page.keyboard.type("?riichi\n");
  await person.sees("on your left: In riichi");
  await person.audit("mahjong-text");

  await play(heron, id, "discard 1z");
  await play(badger, id, "ron");
  await hears(
    "West discards East",
    "badger (East) wins by ron on East from heron (West)",
    "18,000 points, Haneman, 6 han 40 fu",
    "Yaku: double riichi 2 han, jikaze east 1 han, bakaze east 1 han, dora 1 han, aka dora 1 han",
    "Riichi sticks +1,000, In all 19,000",
    "heron (West): −18,000, now 7,000",
    "badger (East): +18,000 (−1,000 for riichi, +19,000 received), now 28,000",
    "East 4, 1 honba",
    "You are South",
    "Dora: North",
    "Your hand: 2 characters, 3 characters, 4 characters, 2 circles, 3 circles, 4 circles, 6 circles, 7 circles, 2 bamboo, 3 bamboo, 4 bamboo, 8 bamboo, 8 bamboo",
    "You wait on 5 circles (4 unseen), 8 circles (4 unseen)",
  );
  await play(badger, id, "ankan 6m");
  await hears("East makes a concealed kan of 6 characters", "Dora: 2 circles, North");
  await play(badger, id, "discard 5p drawn");
  await hears("East discards 5 circles");
  await isTold("On 5 circles you may say: Ron, Chi, Pass");
  await type("ron");
  await person.seesStatus("newt");
  await hears(
    "otter (South) wins by ron on 5 circles from badger (East)",
    "8,000 points, Mangan, 5 han 30 fu",
    "Yaku: pinfu 1 han, tanyao 1 han, sanshoku doujun 2 han, dora 1 han",
    "Honba +300, In all 8,300",
    "otter (South): +8,300, now 28,300",
    "badger (East): −8,300, now 19,700",
  );
});

test("on the pictured table, Tab and the arrows play, and the focus is never lost", async (t) => {
  const server = await Server.start(t);
  const position =
    "hands 1239m456p78s1155z 147m258p147s2467z 258m369p258s2367z 369m147p123s3457z draws 2z3z4z6z7m6s1p9s dora 8p";
  const { id, clients } = await startTable(server, 4, { position, pace: "instant" });
  const person = await Person.open(t, server);
  const { page } = person;
  const { keyboard } = page;
  const focused = () => page.locator(".mj-hand :focus [role=img]").getAttribute("aria-label");
  await person.openTable(clients[0], id);
  const { hears, isTold } = await listen(person);

  await tabTo(person, page.locator(".mj-hand [tabindex='0']"));
  assert.equal(await focused(), "South, just drawn");
  await keyboard.press("Enter");
  await play(clients[1], id, "discard 3z drawn");
  await play(clients[2], id, "discard 4z drawn");
  await play(clients[3], id, "discard 5z");
  await hears(
    "You discard South",
    "South discards West",
    "West discards North",
    "North discards white dragon",
  );
  await isTold("On white dragon you may say: Pon, Pass");
  await seesCalls(person, "Pon", "Pass");
  await tabTo(person, page.getByRole("button", { name: "Pon", exact: true }));
  await keyboard.press("Enter");
  await hears("You call pon on white dragon");
  await seesTiles(person, ".mj-hand :focus", "1z");
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight"]) await keyboard.press(key);
  const waits = "6 bamboo (4 unseen), 9 bamboo (4 unseen)";
  assert.equal(await focused(), `9 characters, leaves you waiting on ${waits}`);
  await keyboard.press("Enter");
  await hears("You discard 9 characters", `You wait on ${waits}`);

  await keyboard.press("?");
  await page.locator(".mj-sheet :focus").waitFor();
  await person.audit("mahjong-help");
  await keyboard.press("Escape");
  await page.locator(".mj-hand :focus").waitFor();

  await play(clients[1], id, "discard 7m drawn");
  await play(clients[2], id, "discard 6s drawn");
  await hears("South discards 7 characters", "West discards 6 bamboo");
  await seesCalls(person, "Ron", "Pass");
  await keyboard.press("x");
  await hears("You are furiten, so you can win only by tsumo.");
  await play(clients[3], id, "discard 1p drawn");
  await hears("North discards 1 circles", "You draw 9 bamboo");
  await isTold("You may say: Tsumo");
  await keyboard.press("w");
  await person.sees(/Last hand: .otter. won/);
});
