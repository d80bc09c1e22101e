import { MATING_GAME } from "../../tests/support/client.js";
import { inClub } from "../suite/club_rows";
import { guests, seatsFor, startTable } from "../suite/games";
import { grows } from "../suite/rows";
import { plainServer, request, STORES, timeRequest } from "../suite/servers";
import { time } from "../suite/timing";

const SLOW = { game: "trid" as const, seats: seatsFor(2), clock: { days: 3 } };

for (const store of STORES) {
  grows("vacation: on and off", `HTTP, ${store}`, async (scale) => {
    const people = await guests(await plainServer(store), 2);
    const count = 10 * scale;
    for (let made = 0; made < count; made++) await startTable(people, SLOW);
    const timing = await time(async () => {
      for (const on of [true, false]) await request(people[0], "PUT /me/vacation", { on });
    });
    return { size: { count, unit: "games" }, ...timing };
  });
}

grows("conditional moves: save", "HTTP", async (scale) => {
  const [white, black = white] = await guests(await plainServer("SQLite"), 2);
  const route = `PUT /games/${await startTable([white, black], SLOW)}/conditional-moves`;
  const variations = Array(scale).fill({ actions: MATING_GAME });
  const timing = await time(async () => {
    for (const saved of [variations, []])
      await request(black, route, { move: 0, variations: saved });
  });
  return { size: { count: scale * MATING_GAME.length, unit: "moves" }, ...timing };
});

inClub("tables: create with a local player", "HTTP", ({ member }) =>
  timeRequest(member, "POST /games", { game: "trid", seats: ["me", "here:Mia"] }),
);
