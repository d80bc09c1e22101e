// Usage: node join.js. Prints the OpenAPI document, of which each JSON file here is a part.
import { readdirSync, readFileSync } from "node:fs";

const folder = new URL(".", import.meta.url);
const parts = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));

const whole = Object.assign({}, ...parts, { paths: {}, components: {} });
for (const { paths, components = {} } of parts) {
  for (const [path, operations] of Object.entries(paths)) {
    whole.paths[path] = { ...whole.paths[path], ...operations };
  }
  for (const [kind, members] of Object.entries(components)) {
    whole.components[kind] = { ...whole.components[kind], ...members };
  }
}
console.log(JSON.stringify(whole, null, 2));
