import { tempFile } from "../../tests/support/files.js";
import { eventually } from "../../tests/support/wait.js";
import { timeCommand, timeCommandOnce } from "../suite/commands";
import { finishedGame } from "../suite/games";
import { arenaArguments, GAMES } from "../suite/records";
import { grows, type Scale, shared } from "../suite/rows";
import { newDatabase, timeRequest } from "../suite/servers";
import { timeOnce } from "../suite/timing";

for (const game of GAMES) {
  grows(`review ${game} --think-ms 1`, "command", async (scale) => {
    const { player, id, size } = await finishedGame(game, "SQLite", scale);
    const file = tempFile("game", (await player.get(`/games/${id}/record`)).text);
    return { size, ...(await timeCommand(["review", "--think-ms", "1", file])) };
  });
}

grows("review mahjong --player", "command", async (scale) => {
  const [db, size] = [await newDatabase("SQLite"), { count: 4 * scale, unit: "games" }];
  await timeCommandOnce([...arenaArguments("mahjong", size.count, "normal", "easy"), "--db", db]);
  return { size, ...(await timeCommandOnce(["review", "--db", db, "--player", "Normal bot"])) };
});

// The reviewers of the other games think for a set time, which is all that a row would show.
const reviewed = shared(async (scale: Scale) => {
  const { player, id, size } = await finishedGame("mahjong", "SQLite", scale);
  const path = `/games/${id}/review`;
  const isDone = async () => (await player.post(path, {})).body.status === "done";
  return { player, path, size, timing: await timeOnce(() => eventually(isDone)) };
});

grows("mahjong: make a review", "HTTP", async (scale) => {
  const { size, timing } = await reviewed(scale);
  return { size, ...timing };
});

grows("mahjong: read a review", "HTTP", async (scale) => {
  const { player, path, size } = await reviewed(scale);
  return { size, ...(await timeRequest(player, `GET ${path}`)) };
});
