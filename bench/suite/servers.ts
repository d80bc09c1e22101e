// Databases, servers and timed requests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "../../tests/support/client.js";
import { LINE_FLAGS } from "../../tests/support/line.js";
import { Server, tempFolder } from "../../tests/support/parlor.js";
import { emptyDatabase, Postgres } from "../../tests/support/postgres.js";
import { shared, type Timing } from "./rows";
import { time } from "./timing";

export const STORES = ["SQLite", "PostgreSQL"] as const;
export type Store = (typeof STORES)[number];

const postgres = shared(() => Postgres.create());

export async function newDatabase(store: Store): Promise<string> {
  if (store === "SQLite") return join(tempFolder(), "parlor.db");
  return emptyDatabase((await postgres()).address);
}

const cleanUps: (() => unknown)[] = [];

/** Stands for the test that the helpers of tests/support take. */
export const RUN = { after: (cleanUp: () => unknown) => cleanUps.push(cleanUp) };

export async function stopServers(): Promise<void> {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}

export async function serve(db: string, ...more: string[]): Promise<Server> {
  const flags = ["--no-rate-limit", ...LINE_FLAGS, "--mjai-port", "0", ...more];
  const server = await Server.startWith(RUN, { db, flags });
  process.setMaxListeners(0).on("exit", () => server.process?.kill());
  return server;
}

/** A server whose database was empty. */
export const plainServer = shared(async (store: Store) => serve(await newDatabase(store)));

export async function restart(server: Server): Promise<void> {
  await server.stop("SIGTERM");
  server.output = "";
  await server.launch();
}

/** Restarts the server first, so that its peak memory is that of this work. */
export async function withMemory(server: Server, work: () => Promise<Timing>): Promise<Timing> {
  await restart(server);
  const { ms } = await work();
  const status = readFileSync(`/proc/${server.process?.pid}/status`, "utf8");
  return { ms, mib: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 };
}

/**
 * Sends a request such as `GET /lobby` as a browser does: on a connection that stays open, and
 * accepting a compressed answer. The answer is not parsed. Two slashes lead outside the API.
 */
export async function request(client: Client, route: string, body?: unknown): Promise<void> {
  const [method, path] = route.replace(/ \/(\/?)/, (_, up) => (up ? " /" : " /api/v1/")).split(" ");
  const response = await fetch(`${client.server.url}${path}`, {
    method,
    headers: client.headers as Record<string, string>,
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const answer = await response.arrayBuffer();
  if (!response.ok) assert.fail(`${route}: ${Buffer.from(answer)}`);
}

export const timeRequest = (client: Client, route: string, body?: unknown): Promise<Timing> =>
  time(() => request(client, route, body));
