// A real PostgreSQL server of the tests' own, on loopback.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reservePort } from "./ports.js";
import { TIMEOUT } from "./wait.js";

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe", ...options });

let programFolder;

function program(name) {
  programFolder ??= run("pg_config", ["--bindir"]).trim();
  return join(programFolder, name);
}

export function psql(address, ...statements) {
  const commands = statements.flatMap((statement) => ["-c", statement]);
  return run(program("psql"), ["-XqAt", "-v", "ON_ERROR_STOP=1", address, ...commands]);
}

/** A connection that stays open, with whatever it has locked. */
export function psqlSession(address) {
  const shell = spawn(program("psql"), ["-XqAt", address]);
  const printed = [];
  shell.stdout.on("data", (text) => printed.push(text));
  return {
    get output() {
      return printed.join("");
    },
    async run(statements) {
      shell.stdin.write(`${statements}; SELECT 1;\n`);
      await once(shell.stdout, "data");
    },
    end: () => once(shell.stdin.end() && shell, "close"),
  };
}

export const postgresDump = (address) => run(program("pg_dump"), ["--data-only", address]);

/** The rows of a query as objects, with truth values as SQLite gives them. */
export function postgresRows(address, query) {
  if (!/^\s*(SELECT|WITH)/i.test(query)) return psql(address, query) && [];
  const json = psql(address, `SELECT coalesce(json_agg(t), '[]') FROM (${query}) t`);
  return JSON.parse(json, (_, value) => (typeof value === "boolean" ? Number(value) : value));
}

/** The address of a new, empty database on the server that `address` names. */
export function emptyDatabase(address) {
  const name = `t${randomUUID().replaceAll("-", "")}`;
  psql(address, `CREATE DATABASE ${name}`);
  return address.replace(/\w+$/, name);
}

export class Postgres {
  static PASSWORD = "a-tiny-secret";
  #folder = mkdtempSync(join(tmpdir(), "parlor-postgres-"));
  #user = {};

  /** It is removed when this process ends. */
  static async create() {
    const server = new Postgres();
    await server.#initialize();
    return server;
  }

  async #initialize() {
    // PostgreSQL does not run as root.
    if (process.getuid() === 0) {
      const [uid, gid] = ["-u", "-g"].map((flag) => Number(run("id", [flag, "nobody"])));
      this.#user = { uid, gid };
      chownSync(this.#folder, uid, gid);
    }
    this.port = await reservePort();
    this.address = `postgres://parlor:${Postgres.PASSWORD}@127.0.0.1:${this.port}/postgres`;
    this.#run("initdb", "--no-sync", "--auth=trust", "--username=parlor", "--no-locale", "-EUTF8");
    process.on("exit", () => {
      if (this.isRunning) this.crash();
      rmSync(this.#folder, { recursive: true, force: true });
    });
    this.start();
  }

  #run(name, ...args) {
    run(program(name), ["-D", "data", ...args], {
      cwd: this.#folder,
      env: { ...process.env, PGCTLTIMEOUT: TIMEOUT / 1000 },
      ...this.#user,
    });
  }

  /** Without fsync, which matters only when the machine itself goes down. */
  start() {
    const options = `-p ${this.port} -h 127.0.0.1 -k '' -c fsync=off`;
    this.#run("pg_ctl", "start", "--wait", "--log=log", "-o", options);
    this.isRunning = true;
  }

  /** Stops it with no warning and no checkpoint. */
  crash() {
    this.#run("pg_ctl", "stop", "--wait", "--mode=immediate");
    this.isRunning = false;
  }
}
