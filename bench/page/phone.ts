// A page on a throttled processor, and the times from its inputs to the frames that answer them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "playwright-core";
import { HOST } from "../../tests/support/chromium.js";
import type { Client } from "../../tests/support/client.js";
import { TIMEOUT } from "../../tests/support/wait.js";

const SLOWDOWN = 4;
const DEVICE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** A quick player's time between two taps. The page's animations and its tap guard end within it. */
const PAUSE_MS = 550;

type Input = "tap" | "update";

declare global {
  interface Window {
    timing: Promise<number>;
    timeNext(kind: Input, busy: string | null): void;
    timeOpening(board: string): Promise<number>;
  }
}

/**
 * Runs in the page. `timing` gives the time from the next input to the end of the first frame in
 * which nothing matches `busy`. An input is a lifted finger or an update from the server.
 */
function installStopwatch(): void {
  async function painted(isReady: () => unknown): Promise<number> {
    do await new Promise(requestAnimationFrame);
    while (!isReady());
    // The frame has been painted once a task runs, or once the next frame begins.
    return new Promise((resolve) => {
      const stop = () => resolve(performance.now());
      scheduler.postTask(stop, { priority: "user-blocking" });
      requestAnimationFrame(stop);
    });
  }

  let awaited: { kind: Input; resolve(at: number): void } | null = null;
  const input = (kind: Input, at: number) => awaited?.kind === kind && awaited.resolve(at);
  addEventListener("click", ({ timeStamp }) => input("tap", timeStamp), true);
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (data.includes('"events"')) input("update", timeStamp);
      });
    }
  };
  window.timeNext = (kind, busy) => {
    window.timing = new Promise<number>((resolve) => {
      awaited = { kind, resolve };
    }).then(async (start) => (await painted(() => !busy || !document.querySelector(busy))) - start);
  };
  window.timeOpening = (board) =>
    painted(() => document.querySelector(board) && !document.querySelector("[aria-busy=true]"));
}

export class SlowPhone {
  #times = new Map<string, number[]>();
  #slowestTap = 0;

  private constructor(
    readonly home: string,
    readonly page: Page,
    readonly session: CDPSession,
    readonly slowdown: number,
  ) {}

  static async open(browser: Browser, client: Client, slowdown = SLOWDOWN): Promise<SlowPhone> {
    const home = `http://${HOST}:${client.server.port}`;
    const context = await browser.newContext(DEVICE);
    context.setDefaultTimeout(TIMEOUT);
    await context.addCookies([{ name: "parlor_login", value: `${client.token}`, url: home }]);
    await context.addInitScript(installStopwatch);
    const page = await context.newPage();
    const phone = new SlowPhone(home, page, await context.newCDPSession(page), slowdown);
    await phone.#throttle(slowdown);
    return phone;
  }

  #throttle(rate: number): Promise<unknown> {
    return this.session.send("Emulation.setCPUThrottlingRate", { rate });
  }

  async #record(what: string, timing: Promise<number>): Promise<number> {
    const ms = await timing;
    this.#times.set(what, [...(this.#times.get(what) ?? []), ms]);
    return ms;
  }

  async #time(
    what: string,
    kind: Input,
    busy: string | null,
    cause: () => Promise<void>,
  ): Promise<number> {
    await this.page.evaluate((args) => window.timeNext(...args), [kind, busy] as const);
    await cause();
    // Asking the page for the result would be more work for it.
    await sleep(PAUSE_MS);
    return this.#record(
      what,
      this.page.evaluate(() => window.timing),
    );
  }

  /** Finds an element, and returns the function that taps it. */
  async #aimAt(selector: string): Promise<() => Promise<void>> {
    const box = await this.page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not visible`);
    return () => this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Times a page from the start of its navigation until its `board` is complete. */
  async visit(what: string, path: string, board: string): Promise<void> {
    await this.page.goto(this.home + path, { waitUntil: "commit" });
    await this.#record(
      what,
      this.page.evaluate((selector) => window.timeOpening(selector), board),
    );
    await sleep(PAUSE_MS);
  }

  async tap(what: string, selector: string): Promise<void> {
    const ms = await this.#time(what, "tap", null, await this.#aimAt(selector));
    this.#slowestTap = Math.max(this.#slowestTap, ms);
  }

  /** Times a tap until nothing matches `busy`, by default until the table has what it had to fetch. */
  async load(what: string, selector: string, busy = ".table-stage[aria-busy=true]"): Promise<void> {
    await this.#time(what, "tap", busy, await this.#aimAt(selector));
  }

  /** Times the update that `cause` makes the server send. */
  async receive(what: string, cause: () => Promise<void>): Promise<void> {
    await sleep(PAUSE_MS);
    await this.#time(what, "update", null, cause);
  }

  /** Lets the page follow moves that are not measured. */
  async atFullSpeed(work: () => Promise<void>): Promise<void> {
    await this.#throttle(1);
    await work();
    await this.page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    await sleep(PAUSE_MS);
    await this.#throttle(this.slowdown);
  }

  /** The next page is opened as a spectator. */
  async leave(): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.context().clearCookies();
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  /** The median for each thing that was timed, and the slowest of all taps, in milliseconds. */
  results(): Map<string, number> {
    const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1] as number;
    const medians = new Map([...this.#times].map(([what, times]) => [what, median(times)]));
    return medians.set("the slowest tap", this.#slowestTap);
  }
}
