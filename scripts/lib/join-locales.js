// Usage: node join-locales.js OUT FOLDER... Joins each locales/LANG.json under the folders into
// OUT/server-messages.LANG.json, from which the page translates the server's messages.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const [out, ...folders] = process.argv.slice(2);
const catalogues = {};

function collect(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) collect(path);
    else if (basename(folder) === "locales")
      catalogues[entry.name] = { ...catalogues[entry.name], ...JSON.parse(readFileSync(path)) };
  }
}

folders.filter(existsSync).forEach(collect);
for (const [name, catalogue] of Object.entries(catalogues))
  writeFileSync(join(out, `server-messages.${name}`), JSON.stringify(catalogue));
