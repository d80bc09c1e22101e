import { register } from "../../tests/support/mail.js";
import { grows } from "../suite/rows";
import { plainServer, request } from "../suite/servers";
import { time } from "../suite/timing";

interface Round {
  tables: { id: number }[];
}

const EVENTS = [
  { game: "trid", format: "swiss", scores: [1, 0] },
  { game: "mahjong", format: "swiss", scores: [40000, 30000, 20000, 10000] },
  { game: "mahjong", format: "mixed", scores: [40000, 30000, 20000, 10000] },
];

/** A tournament after five rounds. */
async function played(
  { game, format, scores }: (typeof EVENTS)[number],
  count: number,
  job: string,
) {
  const organiser = await register(
    await plainServer("SQLite"),
    `${job} ${game} ${format} ${count}`,
  );
  const ask = async <Body>(method: string, path: string, body?: object) =>
    (await organiser.call(method, path, body)).body as Body;
  const path = `/tournaments/${(await ask<{ id: string }>("POST", "/tournaments", { name: "Cup", game, format })).id}`;
  for (let entrant = 0; entrant < count; entrant++)
    await request(organiser, `POST ${path}/entrants`, { name: `P${entrant}` });
  for (let round = 0; round < 5; round++) {
    for (const { id } of (await ask<Round>("POST", `${path}/rounds`, {})).tables)
      await request(organiser, `PUT ${path}/tables/${id}/result`, {
        scores: id % 3 ? scores : [...scores].reverse(),
      });
  }
  return { organiser, path };
}

for (const event of EVENTS) {
  grows(`tournament: pair round 6, ${event.game} ${event.format}`, "HTTP", async (scale) => {
    const count = scale === 1 ? 26 : 256;
    const { organiser, path } = await played(event, count, "pair");
    const timing = await time(async () => {
      await request(organiser, `POST ${path}/rounds`, { draft: true });
      await request(organiser, `DELETE ${path}/rounds/6`);
    });
    return { size: { count, unit: "entrants" }, ...timing };
  });
}

for (const event of EVENTS.slice(0, 1)) {
  grows("tournament: show", "HTTP", async (scale) => {
    const count = scale === 1 ? 26 : 256;
    const { organiser, path } = await played(event, count, "show");
    return {
      size: { count, unit: "entrants" },
      ...(await time(() => request(organiser, `GET ${path}`))),
    };
  });
}
