// A page on a throttled processor, and the times from its inputs to the frames that answer them.
import { setTimeout as sleep } from "node:timers/promises";
import { HOST } from "../../tests/support/chromium.js";
import { TIMEOUT } from "../../tests/support/wait.js";

const SLOWDOWN = 4;
const DEVICE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** A quick player's time between two taps. The page's animations end within it. */
const PAUSE_MS = 400;

/**
 * Runs in the page. `timing` gives the time from the next input to the end of the first frame in
 * which nothing matches `busy`. An input is a lifted finger or an update from the server.
 */
function installStopwatch() {
  async function painted(isReady) {
    do await new Promise(requestAnimationFrame);
    while (!isReady());
    // The frame has been painted once a task runs, or once the next frame begins.
    return new Promise((resolve) => {
      const stop = () => resolve(performance.now());
      scheduler.postTask(stop, { priority: "user-blocking" });
      requestAnimationFrame(stop);
    });
  }

  let awaited = null;
  const input = (kind, at) => awaited?.kind === kind && awaited.resolve(at);
  addEventListener("click", ({ timeStamp }) => input("tap", timeStamp), true);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (data.includes('"events"')) input("update", timeStamp);
      });
    }
  };
  window.timeNext = (kind, busy) => {
    window.timing = new Promise((resolve) => {
      awaited = { kind, resolve };
    }).then(async (start) => (await painted(() => !busy || !document.querySelector(busy))) - start);
  };
  window.timeOpening = (board) =>
    painted(() => document.querySelector(board) && !document.querySelector("[aria-busy=true]"));
}

export class SlowPhone {
  #times = new Map();
  #slowestTap = 0;

  static async open(browser, server, client) {
    const home = `http://${HOST}:${server.port}`;
    const context = await browser.newContext(DEVICE);
    context.setDefaultTimeout(TIMEOUT);
    await context.addCookies([{ name: "parlor_login", value: client.token, url: home }]);
    await context.addInitScript(installStopwatch);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const phone = Object.assign(new SlowPhone(), { home, context, page, session });
    await phone.#throttle(SLOWDOWN);
    return phone;
  }

  #throttle(rate) {
    return this.session.send("Emulation.setCPUThrottlingRate", { rate });
  }

  async #record(what, timing) {
    const ms = await timing;
    this.#times.set(what, [...(this.#times.get(what) ?? []), ms]);
    return ms;
  }

  async #time(what, kind, busy, cause) {
    await this.page.evaluate((args) => window.timeNext(...args), [kind, busy]);
    await cause();
    // Asking the page for the result would be more work for it.
    await sleep(PAUSE_MS);
    return this.#record(
      what,
      this.page.evaluate(() => window.timing),
    );
  }

  /** Finds an element, and returns the function that taps it. */
  async #aimAt(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return () => this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** Times a page from the start of its navigation until its `board` is complete. */
  async visit(what, path, board) {
    await this.page.goto(this.home + path, { waitUntil: "commit" });
    await this.#record(
      what,
      this.page.evaluate((selector) => window.timeOpening(selector), board),
    );
    await sleep(PAUSE_MS);
  }

  async tap(what, selector) {
    const ms = await this.#time(what, "tap", null, await this.#aimAt(selector));
    this.#slowestTap = Math.max(this.#slowestTap, ms);
  }

  /** Times a tap until the table shows what it has had to fetch. */
  async load(what, selector) {
    await this.#time(what, "tap", ".table-stage[aria-busy=true]", await this.#aimAt(selector));
  }

  /** Times the update that `cause` makes the server send. */
  async receive(what, cause) {
    await sleep(PAUSE_MS);
    await this.#time(what, "update", null, cause);
  }

  /** Lets the page follow moves that are not measured. */
  async atFullSpeed(work) {
    await this.#throttle(1);
    await work();
    await this.page.evaluate(() => new Promise(requestIdleCallback));
    await sleep(PAUSE_MS);
    await this.#throttle(SLOWDOWN);
  }

  /** The next page is opened as a spectator. */
  async leave() {
    await this.page.goto("about:blank");
    await this.context.clearCookies();
  }

  close() {
    return this.context.close();
  }

  /** The median for each thing that was timed, and the slowest of all taps, in milliseconds. */
  results() {
    const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];
    const medians = [...this.#times].map(([what, times]) => [what, median(times)]);
    return [...medians, ["the slowest tap", this.#slowestTap]].map(([what, ms]) => [
      what,
      Math.round(ms * 10) / 10,
    ]);
  }
}
