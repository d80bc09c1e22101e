#!/usr/bin/env node
// Kills a server under mixed load again and again, and then looks in its database for everything
// that anybody was told. Prints one JSON line, and each fault. PARLOR names the program.
//
// Usage: bench/server/crash.js [--kills 200] [--seed 1] [--db FILE]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { tempFolder } from "../../tests/support/parlor.js";
import { audit } from "./crash/audit.js";
import { playAndKill } from "./crash/kills.js";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    db: { type: "string", default: join(tempFolder(), "parlor.db") },
  },
});
const [kills, seed] = [values.kills, values.seed].map(Number);
if (![kills, seed].every((number) => Number.isInteger(number) && number > 0)) {
  console.error("--kills and --seed take whole numbers from 1");
  process.exit(2);
}

const { tables, counts } = await playAndKill({ db: values.db, kills, seed });
const { faults, found } = await audit(values.db, tables);
for (const fault of faults) console.error(fault);
const seconds = Math.round(process.uptime());
console.log(JSON.stringify({ ...counts, ...found, faults: faults.length, seconds }));
process.exitCode = faults.length === 0 ? 0 : 1;
