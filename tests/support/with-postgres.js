// Usage: node with-postgres.js COMMAND...
// Runs a command whose tests then keep their games in PostgreSQL, and not in SQLite.
import { spawnSync } from "node:child_process";
import { Postgres } from "./postgres.js";

const { address } = await Postgres.create();
const [command, ...args] = process.argv.slice(2);
const env = { ...process.env, PARLOR_TEST_POSTGRES: address };
process.exit(spawnSync(command, args, { stdio: "inherit", env }).status ?? 1);
