// Drives Debian's Firefox and WebKitGTK, which Playwright cannot, by the two WebDriver protocols.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { eventually, tempFolder } from "./parlor.js";
import { reservePort } from "./ports.js";

/** A browser's own updates and reports go to a proxy that is not there, and so nowhere. */
const FIREFOX_PREFERENCES = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.http_port": 9,
  "network.proxy.ssl_port": 9,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.trr.mode": 5,
  "network.dns.disabled": true,
  "ui.prefersReducedMotion": 1,
};

/** Runs a program in a home and a process group of its own, until the test ends. */
function launch(test, home, command, args, env) {
  const child = spawn(command, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, ...env },
  });
  test.after(() => process.kill(-child.pid, "SIGKILL"));
  return child;
}

function clickActions({ x, y }) {
  const steps = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: "mouse", actions: steps }];
}

/** Both browsers give `goTo`, `click` and `screenshot`, and `run`, which awaits an expression. */
export async function openFirefox(test) {
  const [home, port] = [tempFolder(), await reservePort()];
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
  );
  writeFileSync(join(home, "user.js"), lines.join("\n"));
  launch(test, home, "firefox-esr", [
    "--headless",
    "--profile",
    home,
    `--remote-debugging-port=${port}`,
  ]);
  const socket = await eventually(() => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    return once(attempt, "open").then(
      () => attempt,
      () => false,
    );
  }, "Firefox listens");

  const waiting = new Map();
  socket.on("error", () => {});
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    waiting.get(message.id)?.(message);
  });
  async function call(method, params) {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, message } = await new Promise((resolve) => waiting.set(id, resolve));
    if (!result || result.exceptionDetails)
      throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    goTo: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    click: (at) => call("input.performActions", { context, actions: clickActions(at) }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
    async run(code) {
      const expression = `Promise.resolve(${code}).then((value) => JSON.stringify(value ?? null))`;
      const { result } = await call("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: true,
      });
      return JSON.parse(result.value);
    },
  };
}

export async function openWebKit(test) {
  const port = await reservePort();
  const env = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", no_proxy: "127.0.0.1" };
  launch(
    test,
    tempFolder(),
    "xvfb-run",
    ["--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    env,
  );

  async function call(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  await eventually(() => call("/status").catch(() => false), "WebKitWebDriver listens");
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  return {
    goTo: (url) => call(`${session}/url`, { url }),
    click: (at) => call(`${session}/actions`, { actions: clickActions(at) }),
    screenshot: () => call(`${session}/screenshot`),
    run: (code) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
  };
}
