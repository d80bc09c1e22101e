import { club } from "../suite/club";
import { inClub } from "../suite/club_rows";
import { timeCommand, timeCommandOnce } from "../suite/commands";
import { grows } from "../suite/rows";
import { newDatabase, STORES } from "../suite/servers";

grows("enrol", "command", async (scale) => {
  const names = Array.from({ length: 5 * scale }, (_, number) => `pupil ${number}\n`);
  const args = ["enrol", "--db", await newDatabase("SQLite"), "--no-header", "-"];
  const timing = await timeCommandOnce(args, names.join(""));
  return { size: { count: names.length, unit: "names" }, ...timing };
});

for (const store of STORES) {
  grows("players", `command, ${store}`, async (scale) => {
    const { db, size } = await club(store, scale);
    return { size, ...(await timeCommand(["players", "--db", db])) };
  });
}

for (const command of ["ban", "unban", "reset-password"])
  inClub(command, "command", ({ db }) => timeCommand([command, "--db", db, "player 7"]));
