import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, SMALL_PHONE } from "../support/browser.js";
import { Client } from "../support/client.js";
import { follow, tick } from "../support/events_page.js";
import { logIn, register } from "../support/mail.js";
import { parlor, Server } from "../support/parlor.js";

async function administratorAt(t, server, path) {
  const client = await register(server, "teacher");
  parlor(["admin", "--db", server.db, "teacher"]);
  const admin = await Person.open(t, server, SMALL_PHONE);
  await admin.visitAs(client, path);
  return admin;
}

test("an administrator enrols a class, renames, removes a message and seats others", async (t) => {
  const server = await Server.start(t);
  await (await Client.guest(server, "weasel")).post("/lobby/chat", { text: "something rude" });
  const admin = await administratorAt(t, server, "/account");
  const { page } = admin;
  await follow(admin, "Run the club");
  await follow(admin, "Enrol a class");
  await page.getByLabel("Names, one on each line").fill("Ann\tLee\nBob\n");
  await admin.press("Make the accounts");
  await page.getByRole("listitem").filter({ hasText: "Ann Lee" }).waitFor();
  await admin.audit("admin-class");
  await admin.press("I have saved them");
  await admin.press("Forget the passwords");
  await follow(admin, "Players");
  await page.getByRole("listitem").filter({ hasText: "Bob" }).getByRole("button").click();
  await admin.audit("admin-member");
  await page.getByLabel("Name", { exact: true }).fill("Rob");
  await admin.press("Rename");
  await page.getByRole("listitem").filter({ hasText: "Rob" }).waitFor();
  await admin.audit("admin-members");

  await page.goto(admin.home);
  await admin.press("Remove");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByRole("log").getByText("Nobody has said anything yet.").waitFor();
  await tick(page, "Game", "Tri-D chess");
  await page.getByLabel("Seat only others").check();
  for (const [side, name] of [
    ["White", "Ann Lee"],
    ["Black", "Rob"],
  ]) {
    await tick(page, side, "By name");
    await page.getByRole("group", { name: side }).getByRole("textbox").fill(name);
  }
  await admin.press("Start a table");
  await admin.sees("They find the invitation on their front page");
  assert.equal(server.column("SELECT invited_id FROM seat WHERE invited_id IS NOT NULL").length, 2);
  await page.goto(`${admin.home}/admin/tables`);
  await admin.press("Abort");
  await admin.press("End it without a result");
  await admin.sees("No table is open.");
  await follow(admin, "Log");
  await admin.sees("something rude");
  await admin.audit("admin-log");
});

test("a class's passwords outlast a visit to other screens, until they are saved", async (t) => {
  const server = await Server.start(t);
  const admin = await administratorAt(t, server, "/admin/class");
  const { page } = admin;
  const field = page.getByLabel("Names, one on each line");
  await field.fill("- Ann\n- ann");
  await admin.press("Make the accounts");
  await admin.sees("twice");
  await field.fill("First name\tLast name\r\n1\tAnn\u00a0\tLee\r\n");
  await admin.press("Make the accounts");
  const password = await page.locator("code").textContent();
  await follow(admin, "Tournaments");
  await page.getByRole("heading", { name: "A new tournament" }).waitFor();
  await page.goBack();
  await admin.sees(password);
  await logIn(server, "Ann Lee", password);

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await admin.press("I have saved them");
  await admin.press("Forget the passwords");
  await field.waitFor();
});

test("an administrator finds a player, gives a new password, bans and lifts the ban", async (t) => {
  const server = await Server.start(t);
  await register(server, "otter");
  const admin = await administratorAt(t, server, "/admin");
  const { page } = admin;
  await page.getByLabel("Find a player").fill("heron");
  await admin.sees("Nobody has such a name.");
  await page.getByLabel("Find a player").fill("OTT");
  await admin.press("Manage");
  await admin.press("Give a new password");
  await logIn(server, "otter", await page.locator("code").textContent());
  await page.getByLabel("Reason, which the player is told").fill("Splashing");
  await admin.press("Ban");
  await admin.sees("Banned");
  await admin.press("Manage");
  await admin.press("Lift the ban");
  await page.getByText("Banned").waitFor({ state: "detached" });
});

test("a host who seats only others gets the link, and may still sit down", async (t) => {
  const server = await Server.start(t);
  const host = await Person.open(t, server, SMALL_PHONE);
  await host.openForm("Host");
  await host.page.getByLabel("Seat only others").check();
  await host.press("Start a table");
  await host.sees("Invite 2 friends");
  assert.equal(await host.page.getByLabel("Invitation link").inputValue(), host.page.url());
  await host.audit("waiting-room-without-host");
  await host.press("Take the seat");
  await host.sees("Invite a friend");
});
