import { timeCommand } from "../suite/commands";
import { finishedGame } from "../suite/games";
import { FORMATS, GAMES, type Game } from "../suite/records";
import { grows } from "../suite/rows";
import { timeRequest, withMemory } from "../suite/servers";

function route(game: Game, path: string) {
  grows(`${game}: ${path}`, "HTTP", async (scale) => {
    const { server, player, id, size } = await finishedGame(game, "SQLite", scale);
    const work = () => timeRequest(player, `GET /games/${id}/${path}`);
    return { size, ...(await withMemory(server, work)) };
  });
}

for (const [game, format] of FORMATS) route(game, `record?format=${format}`);
for (const game of GAMES) {
  route(game, "history");
  route(game, "verify");
  grows(`export ${game}`, "command", async (scale) => {
    const { server, id, size } = await finishedGame(game, "SQLite", scale);
    return { size, ...(await timeCommand(["export", "--db", server.db, id])) };
  });
}
