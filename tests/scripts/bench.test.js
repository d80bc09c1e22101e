// scripts/bench, on a few of its quickest rows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { stubPrograms } from "../support/files.js";
import { PARLOR, ROOT } from "../support/parlor.js";

function bench(program, pattern) {
  const args = ["--parlor", program, pattern];
  const run = spawnSync(join(ROOT, "scripts/bench"), args, { encoding: "utf8" });
  const lines = run.stdout.trimEnd().split("\n");
  return { ...run, rows: lines.slice(1).map((line) => line.split(/ {2,}/).join("|")) };
}

test("the chosen rows are printed with their sizes, times and growth", () => {
  const { status, stderr, rows } = bench(PARLOR, "healthz|arena carcassonne, random");
  assert.equal(status, 0, stderr);
  assert.equal(rows.length, 2);
  assert.match(rows[0], /^GET \/healthz\|HTTP\|[\d.,]+ ms$/);
  assert.match(
    rows[1],
    /^arena carcassonne, random bots\|command\|200\|2,000\|games(\|[\d.,]+ ms){2}(\|\d+){2}\|[\d.]+x\|10\.0x/,
  );
});

test("a command that fails gets no time, and fails the run", () => {
  const broken = join(stubPrograms({ parlor: "echo out of order >&2; exit 1" }), "parlor");
  const { status, stderr, rows } = bench(broken, "^trid moves");
  assert.deepEqual([status, rows], [1, ["trid moves|command|failed"]]);
  assert.match(stderr, /out of order/);
});

test("a pattern that matches no row is an error", () => {
  const { status, stderr } = bench(PARLOR, "baduk");
  assert.deepEqual([status, stderr], [2, "No row matches baduk\n"]);
});
