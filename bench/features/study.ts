import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openBrowser } from "../../tests/support/chromium.js";
import { Client } from "../../tests/support/client.js";
import { register } from "../../tests/support/mail.js";
import { tempFolder } from "../../tests/support/parlor.js";
import { SlowPhone } from "../page/phone";
import { timeCommandOnce } from "../suite/commands";
import { arenaArguments, GAMES, records } from "../suite/records";
import { grows, once, type Scale, shared } from "../suite/rows";
import {
  newDatabase,
  plainServer,
  request,
  STORES,
  type Store,
  serve,
  timeRequest,
} from "../suite/servers";
import { timeOnce } from "../suite/timing";

const INSIGHTS = "/me/insights?game=mahjong";
const PAGE_VISITS = 5;

/** A folder of 500 or 5,000 games of mahjong, in each of which the normal bot has one seat. */
const logs = shared(async (scale: Scale) => {
  const db = await newDatabase("SQLite");
  const folder = join(tempFolder(), "logs");
  await timeCommandOnce([...arenaArguments("mahjong", 500 * scale, "normal", "easy"), "--db", db]);
  await timeCommandOnce(["export", "--db", db, "--all", "--out-dir", folder]);
  return folder;
});

/** An account that has imported those games and claimed that seat, once all are reviewed. */
const student = shared(async (store: Store, scale: Scale) => {
  const db = await newDatabase(store);
  const client = await register(await serve(db), "student");
  await timeCommandOnce(["import", "--db", db, "--owner", "student", await logs(scale)]);
  const timing = await timeOnce(async () => {
    await request(client, "PUT /me/names", { names: ["Normal bot"] });
    while ((await client.get(INSIGHTS)).body.waiting > 0) await sleep(500);
  });
  return {
    client,
    timing,
    size: { count: (await client.get(INSIGHTS)).body.games, unit: "games" },
  };
});

for (const store of STORES) {
  grows("study: review my games", `HTTP, ${store}`, async (scale) => {
    const { size, timing } = await student(store, scale);
    return { size, ...timing };
  });
  for (const [name, path] of Object.entries({
    insights: INSIGHTS,
    "my mistakes": "/me/mistakes?game=mahjong&leak=efficiency",
    "next drill": "/drills/next?game=mahjong&kind=mistakes",
    "my names": "/me/names",
  })) {
    grows(`study: ${name}`, `HTTP, ${store}`, async (scale) => {
      const { client, size } = await student(store, scale);
      return { size, ...(await timeRequest(client, `GET ${path}`)) };
    });
  }
}

/** From the tap on the link until the figures and the charts are painted, on an unthrottled processor. */
async function timeInsightsPage(client: Client): Promise<number> {
  const link = 'a[href="/study/insights/mahjong"]';
  const browser = await openBrowser();
  try {
    const phone = await SlowPhone.open(browser, client, 1);
    for (let visit = 0; visit < PAGE_VISITS; visit++) {
      await phone.visit("open Study", "/study", link);
      await phone.page.locator(link).scrollIntoViewIfNeeded();
      await phone.load("open", link, "body:not(:has(.insights canvas))");
    }
    return phone.results().get("open") as number;
  } finally {
    await browser.close();
  }
}

grows("study: insights", "page", async (scale) => {
  const { client, size } = await student("SQLite", scale);
  return { size, ms: await timeInsightsPage(client) };
});

const guest = shared(async () => Client.guest(await plainServer("SQLite"), "solver"));

for (const game of GAMES) {
  once(`study: next puzzle, ${game}`, "HTTP", async () =>
    timeRequest(await guest(), `GET /drills/next?game=${game}&kind=puzzles`),
  );
}

for (const game of ["trid", "carcassonne"] as const) {
  const draft = shared(async () => {
    const [text] = (await records(game, "parlor", 1)).texts;
    return (await (await guest()).post("/studies/draft", { text })).body;
  });
  grows(`study: a step on the board, ${game}`, "HTTP", async (scale) => {
    const { title, comment, nodes, ...start } = await draft();
    const actions = nodes.slice(0, 15 * scale).map(({ action }: { action: string }) => action);
    return {
      size: { count: actions.length, unit: "actions" },
      ...(await timeRequest(await guest(), "POST /analysis", { ...start, actions, think_ms: 0 })),
    };
  });
}
