import { once } from "node:events";
import { inClub } from "../suite/club_rows";
import { guests } from "../suite/games";
import { grows } from "../suite/rows";
import { plainServer, request, timeRequest } from "../suite/servers";
import { time } from "../suite/timing";

const MESSAGE = { text: "Anybody for a game?" };

inClub("chat: read", "HTTP", ({ member }) => timeRequest(member, "GET /lobby/chat"));
inClub("chat: write", "HTTP", ({ member }) => timeRequest(member, "POST /lobby/chat", MESSAGE));

grows("chat: a message to all", "stream", async (scale) => {
  const [guest] = await guests(await plainServer("SQLite"), 1);
  const streams = await Promise.all(Array.from({ length: 40 * scale }, () => guest.lobbyStream()));
  const timing = await time(() => {
    const heard = streams.map(({ socket }) => once(socket, "message"));
    return Promise.all([...heard, request(guest, "POST /lobby/chat", MESSAGE)]);
  });
  for (const { socket } of streams) socket.close();
  return { size: { count: streams.length, unit: "listeners" }, ...timing };
});
