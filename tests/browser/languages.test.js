// The screens outside a game: in Japanese, where English stands out, and in German, the longest.
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { register } from "../support/mail.js";
import { Server } from "../support/parlor.js";

/** Returns a member who has finished, running and open tables of each game, and a challenge. */
async function busyClub(server) {
  const [member, rival] = [await register(server, "川獺"), await register(server, "青鷺")];
  for (const game of ["trid", "mahjong", "carcassonne"]) {
    const bots = game === "mahjong" ? ["bot:easy", "bot:easy"] : [];
    const order = { game, seats: ["me", "open", ...bots], rated: true, listed: true };
    const [finished, running] = [
      await member.create(order),
      await member.create({ ...order, clock: { days: 3 } }),
    ];
    for (const { id } of [finished, running]) await rival.post(`/games/${id}/join`);
    for (const player of [rival, member]) await player.command(finished.id, "resign");
    await rival.create({ ...order, clock: { bank: 300, increment: 3 } });
  }
  await rival.create({ seats: ["me", "player:川獺"] });
  await rival.post("/lobby/chat", { text: "こんにちは" });
  await member.post("/tokens", { name: "自作" });
  return member;
}

for (const [locale, device] of [
  ["ja", DESKTOP],
  ["de", PHONE],
]) {
  test(`the site's screens are whole in ${locale}`, async (t) => {
    const server = await Server.start(t);
    const member = await busyClub(server);
    const person = await Person.open(t, server, { ...device, locale });
    const { page } = person;
    async function visit(name, path, phrase) {
      await page.goto(`${person.home}${path}`, { waitUntil: "networkidle" });
      await person.sees(phrase);
      await person.audit(`${locale}-${name}`);
    }
    await visit("front", "/", "Open tables");
    for (const game of ["trid", "mahjong", "carcassonne"]) {
      await page.locator(`[name=game][value=${game}]`).check();
      await page.locator(".variants").evaluate((details) => details.toggleAttribute("open", true));
      await person.audit(`${locale}-form-${game}`);
    }
    await visit("entrance", "/account", "Make the account");
    await visit("forgotten", "/account/forgot", "Back to logging in");
    await visit("no-table", "/t/nowhere", "Back to the front page");

    await person.visitAs(member, "/");
    await visit("home", "/", "Your games");
    await visit("account", "/account", "API tokens");
    await visit("profile", `/p/${member.id}`, "Finished games");
    await visit("leaders", "/leaderboards", "At least");
    await visit("imports", "/imports", "Choose files");
    await page.getByLabel(person.translate("Or paste a game")).fill("1. b4N b5N");
    await person.press("Import the text");
    await page.waitForURL(/\/t\//);
    await visit("imported", "/imports", "Unfinished");
  });
}
