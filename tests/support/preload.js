// Libraries that are loaded into a server under test, to control how it is scheduled and timed.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "./files.js";
import { LAG } from "./wait.js";

let library;

/** Builds scheduling.c, once. */
export function schedulingLibrary() {
  if (!library) {
    library = join(tempFolder(), "scheduling.so");
    const source = join(ROOT, "tests/support/scheduling.c");
    execFileSync("cc", ["-shared", "-fPIC", `-DLAG_MS=${LAG}`, "-o", library, source]);
  }
  return library;
}

/** The time of one server, set through libfaketime. It carries over the server's restarts. */
export class FakeTime {
  #file = join(tempFolder(), "time");
  #speed;
  #systemClockOnly;

  library = ["", ...readdirSync("/usr/lib")]
    .map((folder) => join("/usr/lib", folder, "faketime/libfaketimeMT.so.1"))
    .find(existsSync);

  /**
   * `speed` slows the server's time, so that its deadlines and rate limits wait for the test.
   * With `systemClockOnly`, the monotonic clock stays real, as when an operator sets the date.
   */
  constructor({ speed, systemClockOnly = false } = {}) {
    if (!this.library) throw new Error("libfaketime is not installed; scripts/test installs it");
    this.#speed = speed;
    this.#systemClockOnly = systemClockOnly;
    this.env = {
      FAKETIME_TIMESTAMP_FILE: this.#file,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: systemClockOnly ? "1" : "0",
    };
    this.setAhead(0);
  }

  /** Puts the server's time this many seconds ahead of the real time. */
  setAhead(seconds) {
    // The monotonic clock counts from the machine's start, and timers hang if it is below zero.
    if (seconds < 0 && !this.#systemClockOnly) throw new Error("only the system clock can go back");
    const offset = `${seconds < 0 ? "" : "+"}${seconds}`;
    writeFileSync(`${this.#file}~`, this.#speed ? `${offset} x${this.#speed}\n` : `${offset}\n`);
    renameSync(`${this.#file}~`, this.#file);
  }

  /** libfaketime leaves its shared memory behind when a process is killed. */
  cleanUpAfter(pid) {
    for (const name of [`faketime_shm_${pid}`, `sem.faketime_sem_${pid}`])
      rmSync(join("/dev/shm", name), { force: true });
  }
}
