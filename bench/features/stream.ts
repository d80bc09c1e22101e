import { once } from "node:events";
import { dirname, join } from "node:path";
import { Client } from "../../tests/support/client.js";
import { PARLOR } from "../../tests/support/parlor.js";
import { output } from "../suite/commands";
import { Dice } from "../suite/dice";
import {
  carcassonneOrder,
  finishedGame,
  guests,
  lateTable,
  playOut,
  startTable,
} from "../suite/games";
import { GAMES } from "../suite/records";
import { grows, stays } from "../suite/rows";
import { newDatabase, plainServer, STORES, withMemory } from "../suite/servers";
import { time, timeOnce } from "../suite/timing";

for (const game of GAMES) {
  for (const store of STORES) {
    grows(`${game}: a whole game`, `stream, ${store}`, async (scale) => {
      const { size, timing } = await finishedGame(game, store, scale);
      return { size, ...timing };
    });
  }
  grows(`${game}: reconnect, late`, "stream", async (scale) => {
    const { player, id, size } = await lateTable(game, "SQLite", scale);
    return { size, ...(await time(async () => (await player.stream(id)).socket.close())) };
  });
}

grows("a short game with spectators", "stream", async (scale) => {
  const server = await plainServer("SQLite");
  const size = { count: 40 * scale, unit: "spectators" };
  const timing = await withMemory(server, async () => {
    const people = await guests(server, 2);
    const id = await startTable(people, carcassonneOrder(1));
    const sockets = [];
    while (sockets.length < size.count)
      sockets.push((await new Client(server).stream(id)).socket.removeAllListeners("message"));
    const dice = new Dice("bench");
    const play = await playOut(people, id, (actions) => dice.pick(actions));
    // A connection closes only after all that was sent on it has arrived.
    const closing = sockets.map((socket) => once(socket, "close"));
    for (const socket of sockets) socket.close();
    return { ms: play.timing.ms + (await timeOnce(() => Promise.all(closing))).ms };
  });
  return { size, ...timing };
});

for (const store of STORES) {
  stays("1,000 actions at full load", `stream, ${store}`, async (scale) => {
    const size = { count: 40 * scale, unit: "tables" };
    const figures = await output(join(dirname(PARLOR), "server_load"), [
      ...["--parlor", PARLOR, "--db", await newDatabase(store), "--game", "mix"],
      ...["--tables", `${size.count}`, "--phases", "saturated", "--seconds", "1"],
    ]);
    const { actions_per_second, rss_mib } = JSON.parse(figures).saturated;
    return { size, ms: 1e6 / actions_per_second, mib: rss_mib };
  });
}
