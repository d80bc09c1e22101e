// Usage: node with-chromium.js COMMAND...
// Runs a command whose browser tests then share one Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startSharedBrowser } from "./chromium.js";

const browser = await startSharedBrowser();
const [command, ...args] = process.argv.slice(2);
const env = { ...process.env, PARLOR_TEST_BROWSER: browser.wsEndpoint() };
const [status] = await once(spawn(command, args, { stdio: "inherit", env }), "exit");
await browser.close();
process.exit(status ?? 1);
