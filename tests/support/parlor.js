// Runs the real program: its commands, its server, and the sqlite3 shell on its database.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { ROOT, tempFolder } from "./files.js";
import { reservePort } from "./ports.js";
import { emptyDatabase, postgresDump, postgresRows } from "./postgres.js";
import { schedulingLibrary } from "./preload.js";
import { eventually, TIMEOUT } from "./wait.js";

export { eventually, ROOT, tempFolder };

export const PARLOR = resolve(ROOT, process.env.PARLOR ?? "build/release/parlor");
/** Set by with-postgres.js. */
const POSTGRES = process.env.PARLOR_TEST_POSTGRES;
export const SQLITE_ONLY = { skip: POSTGRES && "it is written for SQLite" };
export const WITH_FAKE_TIME = {
  skip: /\/(sanitize|threads)\/[^/]+$/.test(PARLOR) && "libfaketime does not work with a sanitizer",
};
export const SANITIZER_REPORT = /Sanitizer|runtime error/;

/** Options for a process that lives as long as a test. Its death ends any request that hangs. */
export const KILL_IF_HUNG = { timeout: 3 * TIMEOUT, killSignal: "SIGKILL" };

export function parlor(args, input = "") {
  const { status, stdout, stderr } = spawnSync(PARLOR, args, {
    input,
    encoding: "utf8",
    timeout: TIMEOUT,
  });
  assert.doesNotMatch(stderr, SANITIZER_REPORT);
  return { status, stdout, stderr };
}

/** The objects of a text that has one on each line. */
export const jsonLines = (text) => text.split("\n").filter(Boolean).map(JSON.parse);

/** What `parlor verify --json` says about the text of one game. */
export const verify = (text) => JSON.parse(parlor(["verify", "--json", "-"], text).stdout);

export function sqlite(db, ...args) {
  return execFileSync("sqlite3", ["-cmd", `.timeout ${TIMEOUT}`, db, ...args], {
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** Appends all that `server.process` prints to `server.output`, and waits for its address. */
export async function followOutput(server) {
  const from = server.output.length;
  for (const stream of [server.process.stdout, server.process.stderr]) {
    stream.on("data", (text) => {
      server.output += text;
    });
  }
  const [, url, port] = await eventually(() => {
    assert.equal(server.process.exitCode ?? server.process.signalCode, null, server.output);
    return /Parlor is at (\S+:(\d+))\n/.exec(server.output.slice(from));
  });
  return { url, port: Number(port) };
}

export class Server {
  output = "";
  /** @type {import("node:child_process").ChildProcess | null} */
  process = null;

  /** `time` is a `FakeTime`. Without one, the server has the real time. */
  constructor({ db, flags = [], time } = {}) {
    this.db = db ?? (POSTGRES ? emptyDatabase(POSTGRES) : join(tempFolder(), "parlor.db"));
    this.flags = flags;
    this.time = time;
  }

  static start(test, ...flags) {
    return Server.startWith(test, { flags });
  }

  /** The server is stopped when the test ends, and must then exit cleanly. */
  static async startWith(test, options) {
    const server = new Server(options);
    test.after(async () => {
      if (server.process) assert.equal(await server.stop("SIGTERM"), 0, server.output);
      assert.doesNotMatch(server.output, SANITIZER_REPORT);
    });
    await server.launch();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get isOnPostgres() {
    return this.db.includes("://");
  }

  /** After a stop, this starts it again on the same database and port. */
  async launch() {
    this.port ??= await reservePort();
    const env = {
      ...process.env,
      ...this.time?.env,
      LD_PRELOAD: [schedulingLibrary(), this.time?.library].join(" "),
      // ASan refuses to start after any preloaded library, even one that leaves malloc alone.
      ASAN_OPTIONS: `verify_asan_link_order=0:${process.env.ASAN_OPTIONS ?? ""}`,
    };
    const args = ["serve", "--db", this.db, "--port", this.port, ...this.flags];
    this.process = spawn(PARLOR, args, { env, ...KILL_IF_HUNG });
    this.exit = once(this.process, "close");
    this.port = (await followOutput(this)).port;
  }

  async stop(signal) {
    const { pid } = this.process;
    this.process.kill(signal);
    this.process = null;
    const [status] = await this.exit;
    this.time?.cleanUpAfter(pid);
    return status;
  }

  async crashAndRestart() {
    await this.stop("SIGKILL");
    await this.launch();
  }

  /** The rows of a query, as objects. */
  sql(query) {
    if (this.isOnPostgres) return postgresRows(this.db, query);
    return JSON.parse(sqlite(this.db, "-json", query) || "[]");
  }

  /** The first column of a query. */
  column(query) {
    return this.sql(query).map((row) => Object.values(row)[0]);
  }

  /** The stored moves of all games, in order. */
  moves() {
    return this.column("SELECT move_notation FROM move ORDER BY game_id, move_in_the_game");
  }

  /** All that is stored, as text. */
  dump() {
    return this.isOnPostgres ? postgresDump(this.db) : sqlite(this.db, ".dump");
  }

  /** Keeps a transaction open in another process, until the returned function is called. */
  async holdTransaction(begin) {
    const shell = spawn("sqlite3", [this.db]);
    const closed = once(shell, "close");
    shell.stdin.write(`.timeout ${TIMEOUT}\n${begin}; SELECT count(*) FROM game;\n`);
    await once(shell.stdout, "data");
    // A test that fails while it holds the transaction must still be able to exit.
    const handles = [shell, shell.stdin, shell.stdout, shell.stderr];
    for (const handle of handles) handle.unref();
    return async () => {
      for (const handle of handles) handle.ref();
      shell.stdin.end();
      await closed;
    };
  }

  /** Holds SQLite's write lock, until the returned function is called. */
  lockDatabase() {
    return this.holdTransaction("BEGIN IMMEDIATE");
  }

  /** `parlor check` finds no fault in the database. */
  assertConsistent() {
    const { status, stderr } = parlor(["check", "--db", this.db]);
    assert.equal(status, 0, stderr);
  }
}
