// People who use the page, each in a context of their own in one Chromium.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { auditAccessibility, auditLayoutAndLanguage } from "./audit.js";
import { HOST, openBrowser } from "./chromium.js";
import { startGame } from "./client.js";
import { eventually, Server } from "./parlor.js";
import { translated } from "./phrases.js";
import { auditDoubleTap, auditTableInView } from "./touch.js";
import { LAG, TIMEOUT } from "./wait.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/**
 * The page shows a message for six seconds. It drops its socket after six seconds without an
 * answer, or after 25 without a heartbeat. None of that may happen because a test is slow.
 */
const HELD_DELAYS = [6000, 25_000];

/** For this long after a tap, the page ignores another on a control that has come up. */
const TAP_GUARD_DELAY = 480;

const browser = await openBrowser();
after(() => browser.close());

const auditedScreens = new Set();

/** Runs in the page. A timer with one of these delays fires only through `fireHeldTimers`. */
function holdTimers(delays) {
  const { setTimeout: set, clearTimeout: clear } = window;
  const held = new Map();
  window.setTimeout = (task, delay, ...args) => {
    if (!delays.includes(delay)) return set(task, delay, ...args);
    const id = set(() => {});
    held.set(id, { task, delay });
    return id;
  };
  window.clearTimeout = (id) => {
    held.delete(id);
    clear(id);
  };
  window.fireHeldTimers = (wanted) => {
    for (const [id, { task, delay }] of [...held])
      if (wanted.includes(delay) && held.delete(id)) task();
  };
}

/** Runs in the page. A test taps faster than a person, and means each tap. */
function liftTapGuardAtOnce(delay) {
  addEventListener("click", () => setTimeout(() => window.fireHeldTimers([delay])), true);
}

/** Runs in the page. Effects and animations wait for a frame, which a busy machine draws late. */
function delayFrames(lag) {
  const request = window.requestAnimationFrame;
  let due = null;
  window.requestAnimationFrame = (task) => {
    due ??= new Promise((resolve) => setTimeout(request, lag, resolve)).finally(() => {
      due = null;
    });
    const frame = { task };
    due.then((time) => frame.task?.(time));
    return frame;
  };
  window.cancelAnimationFrame = (frame) => {
    if (frame) frame.task = null;
  };
}

/** The page wraps names in Unicode's directional isolates. */
export const withoutIsolates = (text) => text.replace(/[\u2068\u2069]/g, "");

export class Person {
  /**
   * Any script error or breach of the content security policy fails the test. `device` has
   * Playwright's options for a context, and `heldDelays` names further timers to hold. With
   * `keepsTapGuard`, the guard against a double tap lasts until `liftTapGuard`. Motion is
   * reduced unless `device` says otherwise, so that a target stays where it was measured.
   */
  static async open(test, server, { heldDelays = [], keepsTapGuard, ...device } = DESKTOP) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    const faults = [];
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    context.setDefaultTimeout(TIMEOUT);
    await context.addInitScript(holdTimers, [...HELD_DELAYS, TAP_GUARD_DELAY, ...heldDelays]);
    if (!keepsTapGuard) await context.addInitScript(liftTapGuardAtOnce, TAP_GUARD_DELAY);
    if (LAG) await context.addInitScript(delayFrames, LAG / 4);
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

  /** Sets the client's login cookie, as a login in another tab would. */
  logInAs(client) {
    return this.context.addCookies([{ name: "parlor_login", value: client.token, url: this.home }]);
  }

  /** Opens a path without a login. A request under way would renew the cookie, so it leaves first. */
  async visitAsStranger(path) {
    await this.page.goto("about:blank");
    await this.context.clearCookies();
    await this.page.goto(`${this.home}${path}`);
  }

  /** Logs in as the client, and opens a path. */
  async visitAs(client, path) {
    await this.logInAs(client);
    await this.page.goto(`${this.home}${path}`);
  }

  /** Logs in as the client, and waits until the table is shown. */
  async openTable(client, id) {
    await this.visitAs(client, `/t/${id}`);
    await this.page.locator("[data-square], .land-map, .mj-centre").first().waitFor();
    await this.settle();
  }

  /** Waits until the page has painted, and has then run the effects that listen for keys. */
  settle() {
    return this.page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    });
  }

  /** Changes the window's size, and waits until the page has been laid out for it. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.settle();
  }

  /** Opens the new-table form. `extras` are fields for its request that the form does not offer. */
  async openForm(name, extras) {
    await this.page.route("**/api/v1/games", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), ...extras } }),
    );
    await this.page.goto(this.home);
    await this.page.getByLabel(this.translate("Your name")).fill(name);
  }

  /** Translates an English phrase into this person's language. */
  translate(phrase) {
    return translated(phrase, this.language);
  }

  press(name) {
    return this.page.getByRole("button", { name: this.translate(name), exact: true }).click();
  }

  /** Presses the button of a bot, whose label also has its number and rating. */
  chooseLevel(bot) {
    return this.page.locator(`.form-answers button[value="${bot}"]`).click();
  }

  sees(text) {
    return this.page.getByText(this.translate(text)).first().waitFor();
  }

  seesStatus(status) {
    return this.page
      .getByRole("status")
      .filter({ hasText: this.translate(status) })
      .waitFor();
  }

  liftTapGuard() {
    return this.page.evaluate((delay) => window.fireHeldTimers([delay]), TAP_GUARD_DELAY);
  }

  /** A real click or tap where the element is, which works on the 3D set's canvas too. */
  async clickAt(selector) {
    await this.liftTapGuard();
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    const at = [x + width / 2, y + height / 2];
    await (this.touch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
  }

  /** Moves a piece from square to square, or a board from pin to pin. */
  async move(from, to) {
    const isBoard = /^[QK]L/.test(from);
    const start = isBoard ? `[data-handle="${from}"]` : `[data-square="${from}"]`;
    await this.clickAt(start);
    await this.page.locator(`${start}[data-selected]`).waitFor({ state: "attached" });
    await this.clickAt(isBoard ? `[data-ghost="${to}"]` : `[data-square="${to}"]`);
  }

  async use3d() {
    await this.press("3D");
    await this.page.locator(".trid-spots [data-square]").first().waitFor({ state: "attached" });
  }

  /** The values of an attribute on the elements that match. */
  async attributes(selector, attribute) {
    const found = this.page.locator(selector);
    return (
      await found.evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), attribute)
    ).sort();
  }

  seesPiece(man, square) {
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

  /** Follows a link to a file, and returns the file's text. */
  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.getByRole("link", { name }).click(),
    ]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  /**
   * Audits what the page shows, and saves a picture if PARLOR_SCREENSHOTS names a folder. axe-core
   * is slow and covers both themes, so it runs once for a `screen`, whatever its `variant`.
   */
  async audit(screen, variant) {
    const name = variant ? `${screen}-${variant}` : screen;
    await this.page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    const folder = process.env.PARLOR_SCREENSHOTS;
    if (folder)
      await this.page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
    await auditLayoutAndLanguage(this.page, name);
    if (this.touch && !auditedScreens.has(`${name} by touch`)) {
      auditedScreens.add(`${name} by touch`);
      await this.liftTapGuard();
      await auditDoubleTap(this.page, name);
      await this.liftTapGuard();
      await auditTableInView(this, name);
    }
    if (auditedScreens.has(screen)) return;
    auditedScreens.add(screen);
    await auditAccessibility(this.page, name);
  }
}

/** A new game of Tri-D chess, with a person at White's seat. */
export async function sitAsWhite(test, order, device) {
  const server = await Server.start(test);
  const game = await startGame(server, order);
  const person = await Person.open(test, server, device);
  await person.openTable(game.white, game.id);
  return { ...game, server, person, page: person.page };
}
