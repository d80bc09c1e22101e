// scripts/lib/cached_tidy.py with the real clang-tidy, on a project of one source and one header.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "../support/files.js";

const WITH_TIDY = {
  skip: spawnSync("clang-tidy-19", ["--version"]).error && "scripts/lint installs clang-tidy",
};

const configWith = (check) =>
  `{Checks: '-*,${check}', WarningsAsErrors: '*', HeaderFilterRegex: .}`;
const HEADER = `#ifdef OLD_STYLE
inline int* nothing() { return 0; }
#else
inline int* nothing() { return nullptr; }
#endif
`;

/** A checkout whose `lint` says whether the unit failed, was checked, or was found in the cache. */
function checkout(cache) {
  const root = tempFolder({
    ".clang-tidy": configWith("modernize-use-nullptr"),
    "src/the header.h": HEADER,
    "src/unit.cpp": '#include "src/the header.h"\ntypedef int Count;\n',
    "build/compile_commands.json": "",
  });
  const write = (path, text) => writeFileSync(join(root, path), text);
  function lint(flags = "") {
    const file = join(root, "src/unit.cpp");
    const command = `c++ -I${root} ${flags} -o unit.o -c ${file}`;
    const directory = join(root, "build");
    write("build/compile_commands.json", JSON.stringify([{ directory, command, file }]));
    const env = { ...process.env, XDG_CACHE_HOME: cache };
    const script = join(ROOT, "scripts/lib/cached_tidy.py");
    const { status, stdout } = spawnSync(script, ["build", file], { cwd: root, env });
    if (status !== 0) return `failed ${/\[(modernize[\w-]+)/.exec(stdout)?.[1]}`;
    return stdout.includes("passed before") ? "cached" : "checked";
  }
  return { write, lint };
}

test("a unit that has passed is not checked again, in any checkout", WITH_TIDY, () => {
  const cache = tempFolder();
  const { lint } = checkout(cache);
  assert.deepEqual([lint(), lint(), checkout(cache).lint()], ["checked", "cached", "cached"]);
});

test("a changed header is checked again, and a failure is never cached", WITH_TIDY, () => {
  const { write, lint } = checkout(tempFolder());
  assert.equal(lint(), "checked");
  // Only a comment tells this header from the next.
  write("src/the header.h", "inline int* nothing() { return 0; }  // NOLINT\n");
  assert.equal(lint(), "checked");
  write("src/the header.h", "inline int* nothing() { return 0; }\n");
  assert.deepEqual([lint(), lint()], Array(2).fill("failed modernize-use-nullptr"));
  write("src/the header.h", HEADER);
  assert.equal(lint(), "cached");
});

test("a unit is checked again under other flags or another configuration", WITH_TIDY, () => {
  const { write, lint } = checkout(tempFolder());
  assert.equal(lint(), "checked");
  assert.equal(lint("-DOLD_STYLE"), "failed modernize-use-nullptr");
  write(".clang-tidy", configWith("modernize-use-using"));
  assert.equal(lint(), "failed modernize-use-using");
});
