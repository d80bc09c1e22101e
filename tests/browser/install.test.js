// Parlor as an installed app: its manifest, its service worker, and push notices.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { Person, SMALL_PHONE } from "../support/browser.js";
import { SECURE_HOST } from "../support/chromium.js";
import { Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { PushService, settled } from "../support/push.js";

async function openSecurely(t, { port }, device = SMALL_PHONE) {
  const person = await Person.open(t, { port }, device);
  return Object.assign(person, { home: `http://${SECURE_HOST}:${port}` });
}

const isControlled = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** It lists the files that are asked for, and can pass the server off as another build. */
async function startProxy(t, server) {
  const proxy = { asked: [], isUpgraded: false, isDown: false };
  const http = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    if (proxy.isDown === "no network") return asked.socket.destroy();
    if (proxy.isDown) return answer.writeHead(502).end();
    if (url.startsWith("/assets/")) proxy.asked.push(url);
    if (proxy.isUpgraded && url === "/assets/main.js") {
      answer.writeHead(200, { "Content-Type": "text/javascript", "Parlor-Build": "next" });
      return answer.end('document.title = "The next release"');
    }
    const passed = request(server.url + url, { method, headers, agent: false }, (given) => {
      if (proxy.isUpgraded) given.headers["parlor-build"] = "next";
      given.pipe(answer.writeHead(given.statusCode, given.headers));
    });
    asked.pipe(passed.on("error", () => answer.destroy()));
  }).on("upgrade", (_, socket) => socket.destroy());
  await once(http.listen(0, "127.0.0.1"), "listening");
  t.after(() => http.close().closeAllConnections());
  return Object.assign(proxy, { port: http.address().port });
}

/**
 * Stands in for the browser's link to its vendor's push service, and for the system's list of
 * notifications, which a headless browser lacks.
 */
function connectToPushService(subscription) {
  const stored = (name) => localStorage.getItem(`test ${name}`);
  const store = (name, value) => localStorage.setItem(`test ${name}`, value);
  Object.defineProperty(Notification, "permission", { get: () => stored("asked") ?? "default" });
  Notification.requestPermission = async () => store("asked", "granted") ?? "granted";
  const made = { ...subscription, toJSON: () => subscription };
  made.unsubscribe = async () => store("key", "") ?? true;
  PushManager.prototype.getSubscription = async () => (stored("key") ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    store("key", applicationServerKey) ?? made;
  ServiceWorkerRegistration.prototype.getNotifications = async ({ tag }) => [
    { close: () => store("closed", tag) },
  ];
}

test("the manifest and its icons make the site installable", async (t) => {
  const server = await Server.start(t);
  const person = await openSecurely(t, server);
  await person.page.goto(person.home);
  const session = await person.context.newCDPSession(person.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display], [[], "standalone"]);
  for (const { src, sizes, type } of icons) {
    const { bytes, headers } = await new Client(server).get(`/${src}`);
    const size = `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`;
    assert.deepEqual([size, headers["content-type"]], [sizes, type]);
  }
  assert.deepEqual([...new Set(icons.map(({ sizes }) => sizes))], ["192x192", "512x512"]);
});

test("a start fetches no script again, until the server is upgraded", async (t) => {
  const proxy = await startProxy(t, await Server.start(t));
  const person = await openSecurely(t, proxy);
  const { page } = person;
  const scripts = () => proxy.asked.filter((path) => /\.(js|css)$/.test(path));
  await page.goto(person.home);
  await isControlled(person);
  await page.reload();
  await person.sees("Pull up a chair.");
  const isKept = (paths) => Promise.all(paths.map((path) => caches.match(path).then(Boolean)));
  await eventually(async () => (await page.evaluate(isKept, scripts())).every(Boolean));

  proxy.asked = [];
  await page.reload();
  await person.sees("Pull up a chair.");
  assert.deepEqual(scripts(), []);

  proxy.isUpgraded = true;
  await page.reload();
  assert.equal(await page.title(), "The next release");
});

test("without a connection it says so in the reader's language, and opens once it can", async (t) => {
  const proxy = await startProxy(t, await Server.start(t));
  const person = await openSecurely(t, proxy, {
    ...SMALL_PHONE,
    locale: "de",
    colorScheme: "dark",
  });
  const { page } = person;
  await page.goto(person.home);
  await isControlled(person);
  await eventually(() => page.evaluate(() => caches.match("/offline").then(Boolean)));
  for (const cause of ["no network", "no server"]) {
    proxy.isDown = cause;
    await page.goto(`${person.home}/account`);
    await person.sees("Dieses Gerät ist offline");
  }
  await person.audit("offline-phone");
  proxy.isDown = false;
  await person.sees("Welcome");
});

test("a guest asks for notices, gets one while the page is hidden, and is led to the table", async (t) => {
  const service = await PushService.start(t);
  const server = await service.serve(t);
  const { id, black, play } = await startGame(server, { clock: { days: 3 } });
  const device = service.newDevice();
  const person = await openSecurely(t, server);
  const { page, context } = person;
  const stored = (name) => page.evaluate((key) => localStorage.getItem(key), `test ${name}`);
  await page.addInitScript(connectToPushService, device.subscription);
  await person.visitAs(black, "/");
  await page.getByRole("button", { name: "Notify me on my turn" }).tap();
  await person.sees("even when Parlor is closed");
  await person.audit("push-home-phone");
  assert.equal(await stored("key"), (await black.get("/push/key")).body.key);

  let replies = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload === '{"type":"ok"}' && replies++),
  );
  await person.openTable(black, id);
  await play("b4N");
  await settled(server, 1);
  assert.equal(await page.getByText("No mail will tell you").count(), 0);

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      localStorage.removeItem("test closed");
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  await eventually(() => replies === 1);
  await play("b5B", "c4N");
  const { notice } = await device.next();
  assert.equal(device.posts.length, 1);

  const worker = await eventually(() => context.serviceWorkers()[0]);
  const [shown, opened] = await worker.evaluate(async (data) => {
    const done = [];
    registration.showNotification = async (title, options) => done.push({ title, ...options });
    clients.matchAll = async () => [{ url: `${origin}/t/another` }];
    clients.openWindow = async (path) => done.push(path);
    const fire = (event, more) =>
      new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil }, more)));
    await fire(new PushEvent("push", { data }));
    await fire(new Event("notificationclick"), { notification: { ...done[0], close() {} } });
    return done;
  }, JSON.stringify(notice));
  assert.deepEqual([shown.title, shown.body, shown.tag], [notice.title, "2 days left", id]);
  assert.equal(opened, `/t/${id}`);
  await setHidden(false);
  await eventually(async () => (await stored("closed")) === id);

  await page.goto(`${person.home}/account`);
  await page.getByLabel("Notification", { exact: true }).tap();
  await eventually(() => server.sql("SELECT id FROM push_subscription").length === 0);
  assert.equal(await stored("key"), "");
});

test("the page says why there can be no push notices", async (t) => {
  const server = await Server.start(t);
  const { black } = await startGame(server);
  const iPhone = await openSecurely(t, server);
  await iPhone.page.addInitScript(() => {
    navigator.standalone = false;
    delete window.Notification;
  });
  await iPhone.visitAs(black, "/");
  await iPhone.sees("Tap Share, then Add to Home Screen");

  const other = await openSecurely(t, server);
  const { subscription } = (await PushService.start(t)).newDevice();
  await other.page.addInitScript(connectToPushService, subscription);
  await other.visitAs(black, "/account");
  await other.press("Notify me on my turn");
  await other.sees("This server does not use this browser's push service");
});
