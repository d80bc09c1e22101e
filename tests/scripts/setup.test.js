// The set-up scripts on systems made of a few stand-in programs. Nothing is really installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "../support/parlor.js";

function runOn(programs, script) {
  const bin = tempFolder();
  for (const tool of ["bash", "dirname", "env", "sed"]) {
    symlinkSync(
      execFileSync("bash", ["-c", `type -P ${tool}`], { encoding: "utf8" }).trim(),
      join(bin, tool),
    );
  }
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  return spawnSync(join(ROOT, "scripts", script), { env: { PATH: bin }, encoding: "utf8" });
}

/** Stops the script at the real installation, by failing it. */
const APT = {
  "apt-get": `case "$*" in
    *--simulate*) echo "Remv libboost-dev [1.74.0.3]" ;;
    install*) echo "ran: apt-get $*"; exit 42 ;;
  esac`,
  "apt-cache": "echo libboost-json1.81-dev",
  sudo: 'echo "ran: sudo"; exec "$@"',
};

test("without apt, run lists what the server needs and test adds what the tests need", () => {
  const run = runOn({}, "run");
  assert.equal(run.status, 2);
  assert.match(run.stderr, /no apt.*Boost 1\.81.*libsodium/s);
  assert.doesNotMatch(run.stderr, /GoogleTest|Chromium/);
  assert.match(runOn({}, "test").stderr, /libsodium.*GoogleTest.*Chromium/s);
});

test("what apt would remove is said before anything is installed", () => {
  const { status, stderr } = runOn({ ...APT, id: "echo 0" }, "run");
  assert.equal(status, 42);
  assert.match(stderr, /REMOVE.*libboost-dev\n.*ran: apt-get install .*libboost1\.81-dev/s);
  assert.doesNotMatch(stderr, /ran: sudo|chromium/);
});

test("a user who is not root installs with sudo, or is told what to ask for", () => {
  assert.match(runOn({ ...APT, id: "echo 1000" }, "run").stderr, /ran: sudo\nran: apt-get install/);
  const { sudo: _, ...withoutSudo } = APT;
  const { status, stderr } = runOn({ ...withoutSudo, id: "echo 1000" }, "run");
  assert.equal(status, 2);
  assert.match(stderr, /no sudo.*libsodium/s);
});
