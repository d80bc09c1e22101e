// Finds and starts Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { TIMEOUT } from "./wait.js";

/** A name for loopback that browsers do not trust as they do localhost, like an address on a LAN. */
export const HOST = "parlor.test";
/** One that they trust as they do a site with HTTPS. */
export const SECURE_HOST = "parlor.localhost";

/** The headless shell comes first: it has no window to draw, and takes a quarter less time. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const OPTIONS = {
  executablePath:
    process.env.PARLOR_CHROMIUM ??
    PROGRAMS.flatMap((name) =>
      process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
    ).find(existsSync),
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP ${SECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    "--no-proxy-server",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
    "--disable-audio-output",
  ],
  timeout: TIMEOUT,
};

/** A browser that other processes connect to, by its `wsEndpoint()`. */
export function startSharedBrowser() {
  return chromium.launchServer({ ...OPTIONS, host: "127.0.0.1" });
}

/** Connects to the browser of with-chromium.js. A test file that is run alone starts its own. */
export function openBrowser() {
  const shared = process.env.PARLOR_TEST_BROWSER;
  return shared ? chromium.connect(shared, { timeout: TIMEOUT }) : chromium.launch(OPTIONS);
}
