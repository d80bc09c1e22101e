import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, sqlite } from "./parlor.js";

/** Versions of the shell pad their columns differently. */
const cellsOf = (table) => table.replace(/^\|[-:|]+$/m, "").split(/\s*\|\s*/);

/**
 * Runs each query of a page of the manual on its game, and compares the table under it. With a
 * `heading`, only the queries of that section.
 */
export function assertDocumentedQueries(db, id, name, heading = null) {
  const whole = readFileSync(join(ROOT, `docs/${name}.md`), "utf8");
  const page = heading ? whole.split("\n## ").find((part) => part.startsWith(heading)) : whole;
  const examples = [...page.matchAll(/```sql\n([^`]*)```\n\n((?:\|.*\n)+)/g)];
  assert.equal(examples.length, page.split("```sql").length - 1, "every query shows its answer");
  assert.ok(examples.length >= 2);
  for (const [, query, table] of examples) {
    const answer = sqlite(db, "-markdown", `.parameter set :game "'${id}'"`, query);
    assert.deepEqual(cellsOf(answer), cellsOf(table), query);
  }
}
