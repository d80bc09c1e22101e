import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE, SMALL_PHONE } from "../support/browser.js";
import { Client } from "../support/client.js";
import { logIn, MailServer, PASSWORD, register } from "../support/mail.js";
import { eventually, parlor, Server } from "../support/parlor.js";

const card = (person, name) => person.page.getByRole("region", { name, exact: true });

async function logInAs(person, name, password) {
  await card(person, "Log in").getByLabel("Name").fill(name);
  await card(person, "Log in").getByLabel("Password").fill(password);
  await person.press("Log in");
}

async function openAccount(t, server, client, device) {
  const person = await Person.open(t, server, device);
  await person.visitAs(client, "/account");
  return person;
}

test("a player confirms an address, stops notices by link, and resets a forgotten password", async (t) => {
  const smtp = await MailServer.start(t);
  const server = await smtp.serve(t);
  const person = await openAccount(t, server, await register(server, "otter"), PHONE);
  const follow = (link) => person.page.goto(link.replace(server.url, person.home));
  await person.page.getByLabel("Address").fill("otter@example.org");
  await card(person, "E-mail").getByLabel("Your password").fill(PASSWORD);
  await person.audit("account-phone");
  await person.press("Send a link to confirm it");
  await person.sees("A link is on its way to otter@example.org");

  await follow((await smtp.next()).link);
  await person.press("Confirm");
  await person.sees("otter@example.org is confirmed");
  await person.audit("account-confirmed");

  const notices = () => server.column("SELECT notices FROM mailbox")[0];
  await follow(
    `${server.url}/api/v1/notices/stop?code=${server.column("SELECT stop_code FROM mailbox")}`,
  );
  await person.sees("no mail will say");
  assert.equal(notices(), 1);
  await person.press("Stop the notices");
  await person.sees("No more notices will come");
  assert.equal(notices(), 0);
  await person.page.getByRole("link", { name: "your account's page" }).click();
  await person.page.getByLabel("Tell me when it is my turn").check();
  await eventually(() => notices() === 1);
  await person.audit("account-email-phone");

  await person.press("Log out");
  await person.page.getByRole("link", { name: "Log in" }).click();
  await person.page.getByRole("link", { name: "Forgot your password?" }).click();
  await person.page.getByLabel("Your name or e-mail address").fill("otter");
  await person.press("Send me a link");
  await person.sees("a link is on its way");
  await follow((await smtp.next()).link);
  await person.page.getByLabel("New password").fill("over the weir");
  await person.audit("account-reset");
  await person.press("Set the password");
  await person.page.getByRole("link", { name: "otter" }).waitFor();
  await logIn(server, "otter", "over the weir");
});

test("a player ends a login, revokes a token, changes the password and deletes the account", async (t) => {
  const server = await Server.start(t);
  const other = await register(server, "otter");
  const person = await Person.open(t, server);
  await person.page.goto(`${person.home}/account`);
  await logInAs(person, "otter", PASSWORD);
  await person.page.getByRole("link", { name: "otter" }).click();
  await person.sees("This server sends no mail");
  await person.sees(/^Chrome on /);

  await person.page.getByLabel("What it is for").fill("<b>my bot</b>");
  await person.press("Make a token");
  await person.sees("<b>my bot</b>");
  const program = new Client(server, await person.page.locator(".new-token").textContent());
  assert.equal((await program.get("/me")).body.player.name, "otter");
  await person.audit("account-desktop");
  for (const [button, client] of [
    ["Revoke", program],
    ["End", other],
  ]) {
    await person.press(button);
    await person.page.getByRole("button", { name: button }).first().waitFor({ state: "detached" });
    assert.equal((await client.get("/me")).status, 401);
  }

  await person.page.getByLabel("Current password").fill(PASSWORD);
  await person.page.getByLabel("New password").fill("over the weir");
  await person.press("Change the password");
  await person.sees("Your password is changed");

  await person.page.getByText("Delete this account").click();
  await person.page.getByLabel("Your password").fill(PASSWORD);
  await person.press("Delete for good");
  await person.sees("Wrong password.");
  await person.audit("account-delete");
  await person.page.getByLabel("Your password").fill("over the weir");
  await person.press("Delete for good");
  await person.page.getByRole("link", { name: "Log in" }).waitFor();
  assert.deepEqual(server.column("SELECT name FROM player"), ["Former player"]);
});

test("on a closed server an invitation leads to the log-in and back, and offers nothing else", async (t) => {
  const server = await Server.start(t, "--no-registration", "--no-guests");
  parlor(["enrol", "--db", server.db, "-"], `name,password\nada,${PASSWORD}\nbo,${PASSWORD}\n`);
  const { id } = await (await logIn(server, "ada")).create();
  const person = await Person.open(t, server, PHONE);
  await person.page.goto(person.home);
  await person.sees("This server takes no guests");
  await person.audit("home-closed");
  assert.equal(await person.page.getByText(/members/).count(), 0);
  await person.page.goto(`${person.home}/leaderboards`);
  await person.sees("only to its members");
  await person.page.goto(`${person.home}/t/${id}`);
  await person.sees("This server takes no guests");
  assert.equal(await person.page.getByLabel("Your name").count(), 0);
  await person.press("Take the seat");
  await person.sees("Registration is closed here");
  assert.equal(await card(person, "Make an account").count(), 0);
  await person.audit("account-closed");
  await logInAs(person, "bo", PASSWORD);
  await person.press("Take the seat");
  await person.seesStatus("ada");
});

test("the page stops promising a link that was refused, or that a new password has ended", async (t) => {
  const smtp = await MailServer.start(t, "--refuse", "550 no such user");
  const server = await smtp.serve(t);
  const person = await openAccount(t, server, await register(server, "otter"), SMALL_PHONE);
  const promise = person.page.getByText("A link is on its way");
  async function propose(address) {
    await person.page.getByLabel("Address").fill(address);
    await card(person, "E-mail").getByLabel("Your password").fill(PASSWORD);
    await person.press("Send a link to confirm it");
  }
  await propose("oter@example.org");
  await person.sees("The link could not be sent to oter@example.org");
  assert.equal(await promise.count(), 0);
  await person.audit("account-undeliverable");

  await propose("otter@example.org");
  await promise.waitFor();
  await person.page.getByLabel("Current password").fill(PASSWORD);
  await person.page.getByLabel("New password").fill("over the weir");
  await person.press("Change the password");
  await promise.waitFor({ state: "detached" });
});

test("a page whose login has ended stops showing the name", async (t) => {
  const server = await Server.start(t);
  const otter = await register(server, "otter");
  const { id } = await otter.create();
  await (await Client.guest(server, "heron")).post(`/games/${id}/join`);
  const person = await Person.open(t, server, SMALL_PHONE);
  const whoami = person.page.locator(".whoami");
  for (const [name, path, provoke] of [
    ["table", `/t/${id}`, () => {}],
    ["home", "/", () => {}],
    ["account", "/account", () => person.press("Make a link")],
  ]) {
    await person.visitAs(await logIn(server, "otter"), path);
    await whoami.filter({ hasText: "otter" }).waitFor({ state: "attached" });
    if (name === "account")
      await person.page.getByRole("button", { name: "End" }).first().waitFor();
    await person.page.waitForLoadState("networkidle");
    await otter.call("DELETE", "/sessions/others");
    await provoke();
    await whoami.filter({ hasText: "Log in" }).waitFor({ state: "attached" });
    await person.audit(`logged-out-${name}`);
    assert.equal(await person.page.getByText("/api/v1").count(), 0);
  }
});
