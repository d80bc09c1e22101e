// Single games of the usual length and very long ones, which guests play over the stream.
import assert from "node:assert/strict";
import { Client } from "../../tests/support/client.js";
import { type Server, sqlite } from "../../tests/support/parlor.js";
import { Dice } from "./dice";
import { arenaGames, type Game } from "./records";
import { type Scale, shared } from "./rows";
import { plainServer, type Store } from "./servers";
import { timeOnce } from "./timing";

export interface Order {
  game: Game;
  seats: string[];
  [field: string]: unknown;
}

/** Returns the action to play, or nothing to resign. `played` counts all seats' actions. */
export type Choose = (actions: string[], played: number) => string | undefined;

export const seatsFor = (people: number): string[] => ["me", ...Array(people - 1).fill("open")];

export async function guests(server: Server, count: number): Promise<[Client, ...Client[]]> {
  const all = Array.from({ length: count }, (_, seat) => Client.guest(server, `guest ${seat}`));
  return (await Promise.all(all)) as [Client, ...Client[]];
}

export async function startTable([host, ...others]: Client[], order: Order): Promise<string> {
  const { id } = await (host as Client).create({ pace: "instant", ...order });
  for (const other of others) await other.post(`/games/${id}/join`, {});
  return id;
}

/** Answers every prompt at once until the game is over, and returns the number of actions. */
export async function playOut(people: Client[], id: string, choose: Choose) {
  const streams = await Promise.all(people.map((person) => person.stream(id)));
  let played = 0;
  const follow = ({ socket, snapshot, messages }: (typeof streams)[number]) =>
    new Promise<void>((resolve, reject) => {
      let answered = 0;
      const hear = ({ type, status, prompt, message }: typeof snapshot) => {
        if (type === "error") reject(new Error(message));
        if (status === "finished") resolve();
        if (!prompt?.actions || prompt.id === answered) return;
        answered = prompt.id;
        const action = choose(prompt.actions, played);
        if (action) played++;
        socket.send(JSON.stringify(action ? { prompt: prompt.id, action } : { command: "resign" }));
      };
      socket.removeAllListeners("message").on("message", (text: string) => hear(JSON.parse(text)));
      hear(messages.at(-1));
    });
  const timing = await timeOnce(() => Promise.all(streams.map(follow)));
  for (const { socket } of streams) socket.close();
  return { timing, size: { count: played, unit: "actions" } };
}

/** The moves of the longest game that the arena's random bots have played. */
export async function longTridGame(): Promise<string[]> {
  const { db } = await arenaGames("trid", "SQLite", 10);
  const moves = sqlite(
    db,
    `SELECT move_notation FROM move
     WHERE game_id = (SELECT id FROM game ORDER BY number_of_moves DESC, id LIMIT 1)
     ORDER BY move_in_the_game`,
  );
  return moves.trim().split("\n");
}

/** Carcassonne has no game that is ten times the usual, so its largest stands beside a short one. */
export function carcassonneOrder(scale: Scale): Order {
  const everything = { river: true, abbot: true, inns: true, traders: true };
  const options = scale === 1 ? { max_tiles: 12 } : everything;
  return { game: "carcassonne", seats: seatsFor(scale === 1 ? 2 : 6), options, seed: "bench" };
}

/** Nobody wins a hand, and the dealer stays for all but the last four by being dealt tenpai. */
export function mahjongOrder(hands: number): Order {
  return {
    game: "mahjong",
    seats: seatsFor(4),
    options: { length: "east", bankruptcy: false, extension: false },
    position: Array(hands - 4)
      .fill("hands 123456789m1122s - - -")
      .join(" | "),
    seed: "bench",
  };
}

async function planOf(game: Game, scale: Scale): Promise<[Order, Choose]> {
  if (game === "trid") {
    const moves = await longTridGame();
    const script = moves.slice(0, Math.floor(((moves.length - 1) * scale) / 10));
    return [{ game, seats: seatsFor(2) }, (_, played) => script[played]];
  }
  if (game === "carcassonne") {
    const dice = new Dice("bench");
    return [carcassonneOrder(scale), (actions) => dice.pick(actions)];
  }
  const idle = (action: string) => /^pass|^discard .* drawn/.test(action);
  return [mahjongOrder(10 * scale), (actions) => actions.find(idle) ?? assert.fail(`${actions}`)];
}

export const finishedGame = shared(async (game: Game, store: Store, scale: Scale) => {
  const [order, choose] = await planOf(game, scale);
  const server = await plainServer(store);
  const people = await guests(server, order.seats.length);
  const id = await startTable(people, order);
  return { server, people, player: people[0], order, id, ...(await playOut(people, id, choose)) };
});

/** The order for a table that continues the finished game shortly before its end. */
export async function lateOrder(game: Game, store: Store, scale: Scale): Promise<Order> {
  const { order, id, size } = await finishedGame(game, store, scale);
  return { game, seats: order.seats, from: { game: id, move: size.count - 4 } };
}

export const lateTable = shared(async (game: Game, store: Store, scale: Scale) => {
  const { server, people, player, size } = await finishedGame(game, store, scale);
  const id = await startTable(people, await lateOrder(game, store, scale));
  return { server, player, size, id };
});
