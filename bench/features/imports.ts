import { Client } from "../../tests/support/client.js";
import { timeCommandOnce } from "../suite/commands";
import { GAMES, records } from "../suite/records";
import { grows, type Scale, shared, stays } from "../suite/rows";
import {
  newDatabase,
  plainServer,
  request,
  STORES,
  type Store,
  timeRequest,
} from "../suite/servers";
import { timeOnce } from "../suite/timing";

/** A guest who has uploaded games, ten to a file. */
const collector = shared(async (store: Store, scale: Scale) => {
  const { texts, size } = await records("trid", "parlor", scale);
  const guest = await Client.guest(await plainServer(store), "collector");
  // Other uploads have the first games too, and a tag makes them differ.
  const tagged = texts.map((text) => text.replace("[Id ", `[Round "${scale}"]\n[Id `));
  const timing = await timeOnce(async () => {
    for (let first = 0; first < tagged.length; first += 10)
      await request(guest, "POST /imports?name=games", tagged.slice(first, first + 10).join("\n"));
  });
  return { guest, size, timing };
});

for (const store of STORES) {
  for (const game of GAMES) {
    grows(`import ${game}`, `command, ${store}`, async (scale) => {
      const { file, size } = await records(game, "parlor", scale);
      return {
        size,
        ...(await timeCommandOnce(["import", "--db", await newDatabase(store), file])),
      };
    });
  }
  grows("imports: upload", `HTTP, ${store}`, async (scale) => {
    const { size, timing } = await collector(store, scale);
    return { size, ...timing };
  });
  stays("imports: search", `HTTP, ${store}`, async (scale) => {
    const { guest, size } = await collector(store, scale);
    return { size, ...(await timeRequest(guest, "GET /imports?q=random")) };
  });
  stays("imports: remove one", `HTTP, ${store}`, async (scale) => {
    const { guest, size } = await collector(store, scale);
    const [{ id }] = (await guest.get("/imports")).body.games;
    return { size, ...(await timeOnce(() => request(guest, `DELETE /imports/${id}`))) };
  });
}
