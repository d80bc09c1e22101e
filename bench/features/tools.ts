import { Client } from "../../tests/support/client.js";
import { timeCommand } from "../suite/commands";
import { Dice } from "../suite/dice";
import { finishedGame, longTridGame } from "../suite/games";
import { grows, once } from "../suite/rows";
import { plainServer, timeRequest } from "../suite/servers";

const timeTool = async (tool: string, question: object) =>
  timeRequest(new Client(await plainServer("SQLite")), `POST /tools/${tool}`, question);

once("trid moves", "command", () => timeCommand(["trid", "moves", "start"]));

grows("trid perft", "command", async (scale) => {
  const [depth, count] = scale === 1 ? ["5", 5] : ["6", 124];
  return { size: { count, unit: "M leaves" }, ...(await timeCommand(["trid", "perft", depth])) };
});

once("mahjong score", "command", () =>
  timeCommand(["mahjong", "score", "234m067p23789s11z", "--win", "4s", "--riichi"]),
);

once("mahjong shanten, one hand", "command", () =>
  timeCommand(["mahjong", "shanten", "123m456p789s1122z"]),
);

grows("mahjong shanten", "command", async (scale) => {
  const dice = new Dice("bench");
  const suit = (tiles: number) => Array.from({ length: tiles }, () => 1 + dice.below(7)).join("");
  const hands = Array.from(
    { length: 1000 },
    () => `${suit(4)}m${suit(4)}p${suit(4)}s${suit(2)}z\n`,
  );
  const timing = await timeCommand(["mahjong", "shanten"], hands.join("").repeat(10 * scale));
  return { size: { count: 10_000 * scale, unit: "hands" }, ...timing };
});

once("tool mahjong_score", "HTTP", () => timeTool("mahjong_score", { hand: "123m456p789s11223z" }));

grows("tool trid_position", "HTTP", async (scale) => {
  const play = (await longTridGame()).slice(0, 20 * scale);
  return {
    size: { count: play.length, unit: "moves" },
    ...(await timeTool("trid_position", { play })),
  };
});

grows("tool carcassonne_map", "HTTP", async (scale) => {
  const { player, id, order } = await finishedGame("carcassonne", "SQLite", scale);
  const { text } = await player.get(`/games/${id}/record?format=turns`);
  const turns: Record<string, unknown>[] = JSON.parse(text).turns;
  const tiles = turns.map(({ tile, garden, discard, x, y, rot }, turn) => {
    const place = discard || turn === turns.length - 1 ? "" : ` ${x} ${y} R${rot}`;
    return `${tile}${garden ? "g" : ""}${place}`;
  });
  const timing = await timeTool("carcassonne_map", { options: order.options, tiles });
  return { size: { count: tiles.length, unit: "tiles" }, ...timing };
});
