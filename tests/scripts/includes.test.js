// scripts/check_includes.py, on a small tree with one more file in it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "../support/parlor.js";

const SOUND = {
  "src/games/go/game.cpp": '#include "engine/game.h"\n#include "games/go/rules/board.h"\n',
  "src/games/go/rules/board.cpp": '#include "games/go/rules/board.h"\n#include "base/text.h"\n',
  "src/games/go/cli/score.cpp": '#include "cli/command.h"\n#include "games/go/game.h"\n',
  "src/games/mahjong/game.cpp": '// Unlike go, it needs no <chrono>.\n#include "games/ask.h"\n',
  "src/games/mahjong/server/session.cpp": '#include "server/app.h"\n#include <chrono>\n',
  "src/games/registry.cpp": '#include "games/go/game.h"\n#include "games/mahjong/game.h"\n',
  "src/db/open.cpp": '#include <sqlite3.h>\n#include "base/loop.h"\n',
  "src/net/server.cpp": '#include <boost/asio.hpp>\n#include "base/loop.h"\n',
  "src/server/chat/chat.cpp": `#include "db/database.h"
    Async<> say() {
      const Text text{"?"};
      co_await db.write([&](Connection& db) -> Result<> { if (a) { add(db, Text{b ? 1 : 2}); } });
      co_return {};
    }`,
  "src/cli/verify.cpp": '#include "games/registry.h"\nauto help = "A record of go";\n',
  "web/games/registry.ts": 'import { go } from "./go/cover";\n',
  "web/games/go/Board.tsx": 'import { t } from "../../ui/words";\nimport "./board.css";\n',
  "web/games/go/board.css": ".point {}\n".repeat(3000),
  "web/games/go/Stone.tsx": 'import type { Board } from "./Board";\n',
  "web/games/go/cover/index.ts": `import type { Board } from "../Board";
    import { Stone } from "../Stone";
    import { t } from "../guide/locales";
    import { Picture } from "./Picture";
    export const table = () => import("../Board");`,
  "web/app/App.tsx": 'import { covers } from "../games/registry";\n',
};

function check(files) {
  const root = tempFolder();
  for (const [path, text] of Object.entries({ ...SOUND, ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const script = join(ROOT, "scripts/check_includes.py");
  const { status, stderr } = spawnSync(script, [root], { encoding: "utf8" });
  return { status, stderr };
}

test("a tree whose includes point the right way passes", () => {
  assert.deepEqual(check({}), { status: 0, stderr: "" });
});

const NAMES_GO = "only its own files and the registry may name go";
const UNSAFE_AWAIT = "name this co_await's braces, lambda or ?: first";
const LOADS_BOARD = "the first page would load web/games/go/Board: use import()";

const FAULTS = {
  "an include against the order of the layers": [
    ["src/base/a.h", '#include "engine/game.h"', "base may not include engine"],
    ["src/engine/a.h", '#include "db/database.h"', "engine may not include db"],
    ["src/db/a.h", '#include "../server/app.h"', "db may not include server"],
    ["src/net/a.h", "#include <server/app.h>", "net may not include server"],
    ["src/arena/a.h", '#include "cli/command.h"', "arena may not include cli"],
    ["src/server/b.h", '#include "games/registry.h"', "server may not include games"],
    ["src/games/go/a.h", '#include "server/app.h"', "games may not include server"],
    [
      "src/games/go/rules/a.h",
      '#include "games/go/bot/search.h"',
      "a game's rules may not include its bot",
    ],
    [
      "src/games/go/bot/a.h",
      '#include "games/go/cli/score.h"',
      "a game's bot may not include its cli",
    ],
    ["examples/nim/src/games/nim/a.h", '#include "net/http.h"', "games may not include net"],
    ["src/games/go/b.h", '#include "games/registry.h"', "a game may not include the registry"],
  ],
  "the outside world in a game, or in the wrong layer": [
    ["src/games/go/a.h", "#include <sys/socket.h>", "games may not know a socket: sys/socket.h"],
    ["src/games/go/b.h", "#include <sqlite3.h>", "games may not know SQL: sqlite3.h"],
    ["src/games/go/c.h", "#include <chrono>", "games may not know a clock: chrono"],
    ["src/games/go/d.h", '#include "base/loop.h"', "games may not know a clock: base/loop.h"],
    [
      "src/games/go/e.h",
      "auto t = steady_clock::now();",
      "games may not know a clock: steady_clock",
    ],
    ["src/games/go/f.h", "#include <random>", "games may not know a random source: random"],
    ["src/games/go/g.h", "int n = std::rand();", "games may not know a random source: rand"],
    ["src/server/a.h", "#include <boost/asio.hpp>", "server may not know a socket: boost/asio.hpp"],
    ["src/server/b.h", "#include <libpq-fe.h>", "server may not know SQL: libpq-fe.h"],
  ],
  "a game's name outside its own files": [
    ["src/games/mahjong/a.h", '#include "games/go/board.h"', NAMES_GO],
    ["src/games/ask.h", '#include "games/go/board.h"', NAMES_GO],
    ["src/games/mahjong/cli/score.cpp", '#include "games/go/board.h"', NAMES_GO],
    ["src/server/a.cpp", 'bool komi = rules.name == "go";', NAMES_GO],
    ["src/net/b.cpp", "go::Board board;", NAMES_GO],
    ["web/app/a.ts", 'import { go } from "../games/go/cover";', NAMES_GO],
    ["web/app/b.ts", 'const komi = kind === "go";', NAMES_GO],
    ["web/games/mahjong/a.ts", 'const board = import("../go/Board");', NAMES_GO],
    ["web/games/mahjong/a.css", '@import "../go/board.css";', NAMES_GO],
  ],
  "a co_await that g++ 12 compiles wrongly": [
    ["src/server/a.cpp", "co_await submit(Entry{name});", UNSAFE_AWAIT],
    ["src/server/b.cpp", "co_await read([name] { return name; });", UNSAFE_AWAIT],
    ["src/server/c.cpp", "auto a = known ? b : co_await find();", UNSAFE_AWAIT],
  ],
  "a way round the page's registry": [
    [
      "web/app/a.ts",
      `import(\`../games/\${kind}/Board\`);`,
      "the page reaches a game only through the registry",
    ],
    ["web/games/go/a.ts", 'import { a } from "../registry";', "a game may not import the registry"],
  ],
  "a game's heavy code on the first page": [
    ["web/games/go/cover/a.ts", 'import {\n  Board,\n} from "../Board";', LOADS_BOARD],
    ["web/games/go/cover/b.ts", 'export * from "../Board";', LOADS_BOARD],
    ["web/games/go/locales/index.ts", 'import "../Board";', LOADS_BOARD],
    ["web/games/registry.ts", 'import { Board } from "./go/Board";', LOADS_BOARD],
  ],
};

for (const [name, faults] of Object.entries(FAULTS)) {
  test(`${name} fails`, () => {
    const { status, stderr } = check(
      Object.fromEntries(faults.map(([path, line]) => [path, `/* A\n   comment. */\n${line}\n`])),
    );
    assert.deepEqual(
      stderr.trim().split("\n").sort(),
      faults.map(([path, , fault]) => `${path}:3: ${fault}`).sort(),
    );
    assert.equal(status, 1);
  });
}

test("a new folder of src must be given its place", () => {
  assert.deepEqual(check({ "src/shop/till.h": "" }), {
    status: 1,
    stderr: "src/shop/till.h:1: src/shop has no place among the layers\n",
  });
});
