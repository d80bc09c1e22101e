import { inClub } from "../suite/club_rows";
import { finishedGame, guests, lateOrder, lateTable, seatsFor, startTable } from "../suite/games";
import { GAMES } from "../suite/records";
import { grows } from "../suite/rows";
import { request, restart, STORES, timeRequest, withMemory } from "../suite/servers";
import { median, timeOnce } from "../suite/timing";

const TRID = { game: "trid" as const, seats: seatsFor(2) };

for (const game of GAMES) {
  grows(`${game}: state, late`, "HTTP", async (scale) => {
    const { server, player, id, size } = await lateTable(game, "SQLite", scale);
    return { size, ...(await withMemory(server, () => timeRequest(player, `GET /games/${id}`))) };
  });
  grows(`${game}: play on from the end`, "HTTP", async (scale) => {
    const { player, size } = await finishedGame(game, "SQLite", scale);
    const order = await lateOrder(game, "SQLite", scale);
    return { size, ...(await timeRequest(player, "POST /games", order)) };
  });
  for (const store of STORES) {
    grows(`${game}: load after a restart`, `HTTP, ${store}`, async (scale) => {
      const { server, player, id, size } = await lateTable(game, store, scale);
      const timing = await median(async () => {
        await restart(server);
        return timeOnce(() => request(player, `GET /games/${id}/prompt?wait=0`));
      });
      return { size, ...timing };
    });
  }
}

inClub("tables: create", "HTTP", ({ member }) => timeRequest(member, "POST /games", TRID));

inClub("tables: join", "HTTP", async ({ server }) => {
  const [host, other = host] = await guests(server, 2);
  return median(async () => {
    const id = await startTable([host], TRID);
    return timeOnce(() => request(other, `POST /games/${id}/join`, {}));
  });
});

inClub("tables: an action", "HTTP", async ({ server }) => {
  const people = await guests(server, 2);
  return median(async () => {
    const route = `POST /games/${await startTable(people, TRID)}/actions`;
    return timeOnce(() => request(people[0], route, { prompt: 1, action: "b2W-b4N" }));
  });
});

inClub("tables: an action and a bot's answer", "HTTP", ({ member }) =>
  median(async () => {
    const id = await startTable([member], { ...TRID, seats: ["me", "bot:random"] });
    return timeOnce(async () => {
      await request(member, `POST /games/${id}/actions`, { prompt: 1, action: "b2W-b4N" });
      await request(member, `GET /games/${id}/prompt?wait=60`);
    });
  }),
);

inClub("tables: resign a rated game", "HTTP", async ({ server, member }) => {
  const people = [member, ...(await guests(server, 1))];
  return median(async () => {
    const id = await startTable(people, { ...TRID, rated: true });
    return timeOnce(() => request(member, `POST /games/${id}/commands`, { command: "resign" }));
  });
});
