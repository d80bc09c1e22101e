import { PushService } from "../../tests/support/push.js";
import { guests, seatsFor, startTable } from "../suite/games";
import { grows } from "../suite/rows";
import { newDatabase, RUN, STORES, serve } from "../suite/servers";
import { timeOnce } from "../suite/timing";

// A notice waits three seconds for its player to appear, and up to one more for the server's poll.
for (const store of STORES) {
  grows("push: from the turns until all notices arrive", `HTTP, ${store}`, async (scale) => {
    const service = await PushService.start(RUN);
    const server = await serve(await newDatabase(store), "--push-origin", service.origin);
    const people = await guests(server, 20 * scale);
    const devices = await Promise.all(people.map((person) => service.subscribe(person)));
    const order = { game: "trid" as const, seats: [...seatsFor(1), "bot:random"] };
    await Promise.all(people.map((person) => startTable([person], order)));
    const timing = await timeOnce(() => Promise.all(devices.map((device) => device.next())));
    return { size: { count: people.length, unit: "notices" }, ...timing };
  });
}
