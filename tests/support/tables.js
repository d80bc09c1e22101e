// Sets up, plays and ages tables of any game.
import { Client } from "./client.js";
import { eventually } from "./parlor.js";

const NAMES = ["otter", "heron", "newt", "badger"];

/** Guests in every seat of a table that has started. */
export async function seatGuests(server, count, order) {
  const clients = [];
  for (const name of NAMES.slice(0, count)) clients.push(await Client.guest(server, name));
  const seats = ["me", ...Array(count - 1).fill("open")];
  const { id } = await clients[0].create({ seats, ...order });
  for (const client of clients.slice(1)) await client.post(`/games/${id}/join`);
  return { id, clients };
}

/** Plays the first action of each prompt until the game is over, and returns the state. */
export async function playOut(client, id) {
  for (;;) {
    const { status, prompt } = await client.nextPrompt(id);
    if (status === "finished") return client.state(id);
    if (prompt) await client.act(id, prompt.id, prompt.actions[0]);
  }
}

/** Plays what `choose` picks from each prompt, if anything, until `stop` returns true. */
export async function playUntil(clients, id, stop, choose) {
  async function playRound() {
    if (await stop()) return "stopped";
    let hasPlayed = false;
    for (const client of clients) {
      const { prompt } = await client.state(id);
      const action = prompt && choose(prompt.actions);
      if (action && (await client.act(id, prompt.id, action)).status === 200) hasPlayed = true;
    }
    return hasPlayed;
  }
  while ((await eventually(playRound, `${stop}`)) !== "stopped");
}

/**
 * Two random bots at Tri-D chess, with a seed whose game is long. At the natural pace they are
 * still playing after five minutes.
 */
export const LONG_BOT_GAME = { seats: ["bot:random", "bot:random"], seed: "long" };

/**
 * Restarts the server with its games that much older, as if nobody had moved for that long. This is
 * how a test makes a clock run out at a moment of its own choosing.
 */
export async function ageGames(server, ms) {
  await server.stop("SIGTERM");
  server.sql(`UPDATE journal SET recorded_at = recorded_at - ${ms};
    UPDATE game SET created_at = created_at - ${ms}, expires_at = expires_at - ${ms},
                    start_time = start_time - ${ms}`);
  await server.launch();
}

/** Waits until the page has left one table for another, and returns the new id. */
export function nextTable({ page }, left) {
  return eventually(() => {
    const id = /\/t\/(\w+)/.exec(page.url())?.[1];
    return id !== left && id;
  }, "another table");
}
