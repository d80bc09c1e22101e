import { clubCopy } from "../suite/club";
import { inClub } from "../suite/club_rows";
import { timeCommand, timeCommandOnce } from "../suite/commands";
import { guests, seatsFor, startTable } from "../suite/games";
import { arenaGames, GAMES } from "../suite/records";
import { grows } from "../suite/rows";
import { newDatabase, request, STORES } from "../suite/servers";
import { median, timeOnce } from "../suite/timing";

for (const store of STORES) {
  grows(`backup to ${store}`, "command, SQLite", async (scale) => {
    const { size, timing } = await clubCopy(store, scale);
    return { size, ...timing };
  });
  for (const game of GAMES) {
    grows(`check ${game}`, `command, ${store}`, async (scale) => {
      const { db, size } = await arenaGames(game, store, scale);
      return { size, ...(await timeCommand(["check", "--db", db])) };
    });
  }
  grows("check a club", `command, ${store}`, async (scale) => {
    const { db, size } = await clubCopy(store, scale);
    return { size, ...(await timeCommand(["check", "--db", db])) };
  });
}

grows("backup to SQLite", "command, PostgreSQL", async (scale) => {
  const { db, size } = await clubCopy("PostgreSQL", scale);
  return { size, ...(await timeCommandOnce(["backup", "--db", db, await newDatabase("SQLite")])) };
});

inClub("serve, until the first answer", "command", ({ server, visitor }) =>
  median(async () => {
    await server.stop("SIGTERM");
    return timeOnce(() => server.launch().then(() => request(visitor, "GET /me")));
  }),
);

inClub("export", "command", ({ db, game }) => timeCommand(["export", "--db", db, game]));

inClub("abort", "command", async ({ db, server }) => {
  const people = await guests(server, 2);
  return median(async () => {
    const id = await startTable(people, { game: "trid", seats: seatsFor(2) });
    return timeCommandOnce(["abort", "--db", db, id]);
  });
});
