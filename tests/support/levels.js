import { eventually } from "./parlor.js";

export async function levelsOf(client, game = "trid") {
  const { games } = (await client.get("/rules")).body;
  return games.find(({ name }) => name === game).levels;
}

/** Starts a game against these bots, resigns it, and returns its id. */
export async function loseTo(player, bots, order = {}) {
  const seats = ["me", ...bots.map((bot) => `bot:${bot}`)];
  const { id } = await player.create({ seats, pace: "instant", ...order });
  await player.command(id, "resign");
  await eventually(async () => (await player.state(id)).status === "finished");
  return id;
}

/** No test can beat a bot for certain, so this rewrites the stored places of a game. */
export function setPlaces(server, id, places) {
  for (const [seat, place] of places.entries()) {
    server.sql(`UPDATE seat SET place = ${place}, resigned = FALSE
      WHERE seat = ${seat} AND game_id = (SELECT id FROM game WHERE public_id = '${id}')`);
  }
}
