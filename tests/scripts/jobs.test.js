// scripts/lib/jobs.sh, through which all tests and clang-tidy are run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "../support/files.js";

function run(commands) {
  const cwd = tempFolder();
  const script = `source "$0"; stage Trial; begin_jobs trial; ${commands}; run_jobs 2`;
  const args = ["--norc", "-euc", script, join(ROOT, "scripts/lib/jobs.sh")];
  const env = { ...process.env, XDG_CACHE_HOME: tempFolder() };
  return { cwd, ...spawnSync("bash", args, { cwd, env, encoding: "utf8" }) };
}

test("a job gets its variables and arguments unchanged, and the stage's time is printed", () => {
  const { cwd, status, stdout } = run(
    `add_job a b A='1 2' sh -c 'echo "$A|$0" > out' '\${x}; "y"'`,
  );
  assert.equal(status, 0, stdout);
  assert.equal(readFileSync(join(cwd, "out"), "utf8"), `1 2|\${x}; "y"\n`);
  assert.match(stdout, /\d+ s {2}Trial\n +\d+ s {2}in all\n$/);
});

test("a failed job fails the script and shows its output, and the others still run", () => {
  const { status, stdout } = run("add_job a bad sh -c 'echo why; exit 1'; add_job a good true");
  assert.notEqual(status, 0);
  assert.match(stdout, /^why$/m);
  assert.match(stdout, /a:good \.+ +Passed/);
});

test("an empty list of jobs is a failure", () => {
  assert.notEqual(run("true").status, 0);
});
