import { mjaiPort } from "../../tests/support/hosting.js";
import { guests, mahjongOrder } from "../suite/games";
import { openLines } from "../suite/line";
import { grows } from "../suite/rows";
import { plainServer } from "../suite/servers";
import { timeOnce } from "../suite/timing";

/** Discards each draw, and calls nothing. */
async function playSeat(port: number, room: string): Promise<void> {
  const { send, exchange } = await openLines(port);
  let seat: number;
  await exchange(JSON.stringify({ type: "join", name: "bench", room }), (line) => {
    const { type, id, actor, pai } = JSON.parse(line);
    if (type === "end_game") return true;
    if (type === "start_game") seat = id;
    const discards = type === "tsumo" && actor === seat;
    send(
      JSON.stringify(discards ? { type: "dahai", actor, pai, tsumogiri: true } : { type: "none" }),
    );
    return false;
  });
}

grows("mahjong: a whole game", "mjai", async (scale) => {
  const server = await plainServer("SQLite");
  const size = { count: 10 * scale, unit: "hands" };
  const seats = Array(4).fill("open");
  const [host] = await guests(server, 1);
  const { id } = await host.create({ ...mahjongOrder(size.count), seats, pace: "instant" });
  const port = await mjaiPort(server);
  return { size, ...(await timeOnce(() => Promise.all(seats.map(() => playSeat(port, id))))) };
});
