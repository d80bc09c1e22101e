// The set-up scripts on systems made of a few stub programs. Nothing is really installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { stubPrograms } from "../support/files.js";
import { ROOT } from "../support/parlor.js";

function runOn(programs, script) {
  const bin = stubPrograms(programs);
  for (const tool of ["bash", "dirname", "env", "sed"]) {
    symlinkSync(
      execFileSync("bash", ["-c", `type -P ${tool}`], { encoding: "utf8" }).trim(),
      join(bin, tool),
    );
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

test("what is installed and too old is named before apt is asked for anything", () => {
  const { status, stderr } = runOn(
    {
      ...APT,
      id: "echo 0",
      "c++": 'case "$1" in -dumpversion) echo 11 ;; *) exit 1 ;; esac',
      cmake: "echo cmake version 3.9.6",
      node: "echo v16.20.2",
      "pkg-config": `case "$2" in
        sqlite3) echo 3.34.1 ;; libpq) echo 13.11 ;; spdlog) echo 1.9.2 ;; *) echo 99.0 ;;
      esac`,
    },
    "run",
  );
  assert.equal(status, 2);
  assert.deepEqual(stderr.match(/\S+ \S+(?= is installed)/g), [
    "g++ 11",
    "CMake 3.9.6",
    "Node.js 16.20.2",
    "libpq 13.11",
    "spdlog 1.9.2",
    "SQLite 3.34.1",
  ]);
  assert.match(stderr, /CMake 3.9.6 is installed, and Parlor needs 3.25 or later/);
  assert.doesNotMatch(stderr, /ran: apt-get/);
});

test("what apt offers only in too old a version is named, and nothing is installed", () => {
  const policy = `case "$*" in
    "policy g++") echo "  Candidate: 4:11.2.0-1ubuntu1" ;;
    "policy cmake") echo "  Candidate: 3.22.1-1ubuntu1" ;;
    "policy libboost-dev") echo "  Candidate: 1.74.0.3ubuntu7" ;;
    "policy postgresql") echo "  Candidate: 13+225" ;;
    policy*) echo "  Candidate: 1:99.0-1" ;;
  esac`;
  const { status, stderr } = runOn({ ...APT, "apt-cache": policy, id: "echo 0" }, "test");
  assert.equal(status, 2);
  assert.deepEqual(stderr.match(/(?<=apt would install ).*(?=, and)/g), [
    "g++ 11.2.0",
    "CMake 3.22.1",
    "the PostgreSQL server 13",
    "Boost 1.74.0.3",
  ]);
  assert.doesNotMatch(stderr, /ran: apt-get/);
});

test("without apt, an old Boost is named too", () => {
  const compiler = 'case "$1" in -dumpversion) echo 14 ;; -E) echo 107400 ;; esac';
  assert.match(runOn({ "c++": compiler }, "run").stderr, /Boost 1.74 is installed.* 1.81 or later/);
});
