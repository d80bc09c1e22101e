import { inClub } from "../suite/club_rows";
import { Dice } from "../suite/dice";
import { carcassonneOrder, guests, lateTable, startTable } from "../suite/games";
import { isOk, logInByLine } from "../suite/line";
import { GAMES } from "../suite/records";
import { grows } from "../suite/rows";
import { plainServer } from "../suite/servers";
import { median, time, timeOnce } from "../suite/timing";

grows("carcassonne: a whole game", "line", async (scale) => {
  const order = carcassonneOrder(scale);
  const people = await guests(await plainServer("SQLite"), order.seats.length);
  const id = await startTable(people, order);
  const dice = new Dice("bench");
  const size = { count: 0, unit: "actions" };
  const play = ({ send, exchange }: Awaited<ReturnType<typeof logInByLine>>) => {
    const actions: string[] = [];
    return exchange(`JOIN GAME ${id}`, (line) => {
      const { "@prop": property, "@nv": value } = isOk(line) ? {} : JSON.parse(line);
      if (property === "actions" && value) actions.push(value);
      if (property === "prompt" && value) {
        const properties = { action: dice.pick(actions.splice(0)) };
        send(JSON.stringify({ "@action": "ACT", properties }));
        size.count++;
      }
      return property === "status" && value === "finished";
    });
  };
  const seats = await Promise.all(people.map(logInByLine));
  const timing = await timeOnce(() => Promise.all(seats.map(play)));
  for (const { close } of seats) close();
  return { size, ...timing };
});

for (const game of GAMES) {
  grows(`${game}: reconnect, late`, "line", async (scale) => {
    const { player, id, size } = await lateTable(game, "SQLite", scale);
    const timing = await median(async () => {
      const { exchange, close } = await logInByLine(player);
      const isLast = (line: string) => line.includes('"@src":"Session@1","@prop":"status"');
      return timeOnce(() => exchange(`JOIN GAME ${id}`, isLast)).finally(close);
    });
    return { size, ...timing };
  });
}

inClub("LIST GAMES", "line", async ({ member }) => {
  const { exchange, close } = await logInByLine(member);
  return time(() => exchange("LIST GAMES", isOk)).finally(close);
});
