// Tables of any game, for the tests of the page.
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

/** Gives each prompt's first answer until the game is over, and then the state. */
export async function playOut(client, id) {
  for (;;) {
    const { status, prompt } = (await client.get(`/games/${id}/prompt?wait=20`)).body;
    if (status === "finished") return client.state(id);
    if (prompt) await client.act(id, prompt.id, prompt.actions[0]);
  }
}

/** Restarts the server with its games so much older, as if nobody had moved for that long. */
export async function age(server, ms) {
  await server.stop("SIGTERM");
  server.sql(`UPDATE journal SET recorded_at = recorded_at - ${ms};
    UPDATE game SET created_at = created_at - ${ms}, expires_at = expires_at - ${ms},
                    start_time = start_time - ${ms}`);
  await server.launch();
}

/** The id of the table that a page has gone to from the one with the id `left`. */
export function nextTable({ page }, left) {
  return eventually(() => {
    const id = /\/t\/(\w+)/.exec(page.url())?.[1];
    return id !== left && id;
  }, "another table");
}
