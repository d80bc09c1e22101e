import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { Client, startGame } from "../support/client.js";
import { ROOT, Server } from "../support/parlor.js";

const read = (file) => readFileSync(file, "utf8");
const PAGE = join(ROOT, "web/games/carcassonne");

test("each map on Carcassonne's rules page can be played, and pays what the page says", async (t) => {
  const server = await Server.start(t);
  const examples = JSON.parse(read(join(PAGE, "guide/examples.json")));
  for (const [name, { expansion, start = "D", final, turns, scorings }] of Object.entries(
    examples,
  )) {
    const words = turns.map((turn) => turn.split(" "));
    const options = {
      deck: words.map(([tile]) => tile).join(" "),
      max_tiles: final ? turns.length : 0,
      ...(expansion && { [expansion]: true }),
    };
    const { id, play } = await startGame(server, { game: "carcassonne", seed: name, options });
    for (const [, x, y, rotation, ...figure] of words) {
      const last = figure.length > 0 ? `meeple ${figure.join(" ")}` : "end_turn";
      await play("draw", `place ${x} ${y} ${rotation}`, last);
    }

    const { events } = await new Client(server).state(id);
    const values = (object, property) =>
      events
        .filter((event) => event["@src"] === object && event["@prop"] === property)
        .map((event) => event["@nv"]);
    assert.deepEqual(values("Field@1", "name"), [start], name);
    const objects = new Set(events.map((event) => event["@src"]));
    const paid = [...objects]
      .filter((object) => object.startsWith("Scoring@"))
      .map((object) => ({
        type: values(object, "type")[0],
        seats: values(object, "players").map((link) => Number(link.split("@")[1])),
        sum: values(object, "sum")[0],
      }));
    assert.deepEqual(paid, scorings, name);
  }
});

test("no two spots of a tile have the same name", async (t) => {
  const { tiles } = (await new Client(await Server.start(t)).get("/rules/carcassonne/tiles")).body;
  const contents = `
    import { t as shell } from "../../i18n/locales";
    import { t } from "./locales";
    globalThis.loaded = Promise.all([shell.load(), t.load()]).then(() => import("./text/words"));`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: PAGE },
    bundle: true,
    write: false,
  }).outputFiles;
  const context = { navigator: { languages: ["en"] } };
  runInNewContext(text, context);
  const { describeSegment } = await context.loaded;
  for (const kind of tiles) {
    const names = kind.positions.map((segment) => describeSegment({ kind, turns: 0 }, segment));
    assert.deepEqual([...new Set(names)], names, kind.name);
  }
});
