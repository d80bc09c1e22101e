// People at the page, in Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { audit } from "./audit.js";
import { eventually } from "./parlor.js";
import { translated } from "./phrases.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** A name for the loopback that browsers do not trust as they do localhost, like an address on a wifi. */
const HOST = "parlor.test";

function findChromium() {
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return process.env.PARLOR_CHROMIUM ?? candidates.find(existsSync);
}

export class Person {
  /** Somebody with a browser of their own. Any script error or breach of policy fails the test. */
  static async arrive(test, server, device = DESKTOP) {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
        "--no-proxy-server",
        "--disable-quic",
        "--enable-unsafe-swiftshader",
      ],
    });
    const faults = [];
    test.after(async () => {
      await browser.close();
      assert.deepEqual(faults, []);
    });
    const context = await browser.newContext(device);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    return Object.assign(new Person(), {
      page,
      context,
      touch: device.hasTouch,
      language: device.locale?.slice(0, 2),
      home: `http://${HOST}:${server.port}`,
    });
  }

  /** Takes over a client's login, as a login in another tab would. */
  logInAs(client) {
    return this.context.addCookies([{ name: "parlor_login", value: client.token, url: this.home }]);
  }

  /** The same, and opens a screen. */
  async arriveAs(client, path) {
    await this.logInAs(client);
    await this.page.goto(`${this.home}${path}`);
  }

  /** The same, for the client's table. */
  async sitDown(client, id) {
    await this.arriveAs(client, `/t/${id}`);
    await this.page.locator("[data-square], .land-map, .mj-centre").first().waitFor();
  }

  /** Begins the new-table form. `extras` are added to its request: what the form does not offer. */
  async openForm(name, extras) {
    await this.page.route("**/api/v1/games", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), ...extras } }),
    );
    await this.page.goto(this.home);
    await this.page.getByLabel(this.word("Your name")).fill(name);
  }

  /** An English phrase as this person reads it. */
  word(phrase) {
    return translated(phrase, this.language);
  }

  press(name) {
    return this.page.getByRole("button", { name: this.word(name), exact: true }).click();
  }

  sees(text) {
    return this.page.getByText(this.word(text)).first().waitFor();
  }

  reads(status) {
    return this.page
      .getByRole("status")
      .filter({ hasText: this.word(status) })
      .waitFor();
  }

  /** A real click or tap where the element is, which works on the 3D set's canvas too. */
  async point(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    const at = [x + width / 2, y + height / 2];
    await (this.touch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
  }

  /** Moves a man from square to square, or a board from pin to pin. */
  async move(from, to) {
    const isBoard = /^[QK]L/.test(from);
    const start = isBoard ? `[data-handle="${from}"]` : `[data-square="${from}"]`;
    await this.point(start);
    await this.page.locator(`${start}[data-selected]`).waitFor({ state: "attached" });
    await this.point(isBoard ? `[data-ghost="${to}"]` : `[data-square="${to}"]`);
  }

  async use3d() {
    await this.press("3D");
    await this.page.locator(".trid-spots [data-square]").first().waitFor({ state: "attached" });
  }

  /** The values of an attribute on the elements that match. */
  async values(selector, attribute) {
    const found = this.page.locator(selector);
    return (
      await found.evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), attribute)
    ).sort();
  }

  findsMan(man, square) {
    return this.page
      .locator(`[data-square="${square}"][data-man="${man}"]`)
      .waitFor({ state: "attached" });
  }

  moveList() {
    return this.page.locator(".moves ol button").allTextContents();
  }

  hasMoves(count) {
    return eventually(
      async () => (await this.moveList()).length === count,
      `${count} moves in the list`,
    );
  }

  /** Audits the screen. Saves a picture of it too, if PARLOR_SCREENSHOTS names a folder. */
  async inspect(name) {
    await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    const folder = process.env.PARLOR_SCREENSHOTS;
    if (folder)
      await this.page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
    await audit(this.page, name);
  }
}
