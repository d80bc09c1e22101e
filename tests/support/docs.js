// Reads the manual, for the tests that compare it with the program.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, sqlite } from "./parlor.js";

/** Paths from the root. */
export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const FENCE = /^ *```(\w*)\n(.*?)^ *```$/gms;

export const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** The page without its fenced blocks. */
export const proseOf = (page) => textOf(page).replace(FENCE, "");

export function blocksOf(page) {
  return [...textOf(page).matchAll(FENCE)].map(([, language, text]) => ({ language, text }));
}

/** The spans of code in backticks. */
export const codeIn = (prose) => [...prose.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The rows of a page's tables, or of one section's, each as an object with the headings as keys. */
export function rowsOf(page, heading = null) {
  const whole = proseOf(page);
  const part = heading ? whole.split("\n## ").find((text) => text.startsWith(heading)) : whole;
  return (part.match(/(^\|.*\n)+/gm) ?? []).flatMap((table) => {
    const lines = table.trim().split("\n");
    const [head, , ...rows] = lines.map((line) => line.split(/(?<!\\)\|/).slice(1, -1));
    return rows.map((row) => Object.fromEntries(head.map((key, n) => [key.trim(), row[n].trim()])));
  });
}

/** Versions of the shell pad their columns differently. */
const cellsOf = (table) => table.replace(/^\|[-:|]+$/m, "").split(/\s*\|\s*/);

/**
 * Runs each query of a page of the manual on its game, and compares the table under it. With a
 * `heading`, only the queries of that section.
 */
export function assertDocumentedQueries(db, id, name, heading = null) {
  const whole = textOf(`docs/${name}.md`);
  const page = heading ? whole.split("\n## ").find((part) => part.startsWith(heading)) : whole;
  const examples = [...page.matchAll(/```sql\n([^`]*)```\n\n((?:\|.*\n)+)/g)];
  assert.equal(examples.length, page.split("```sql").length - 1, "every query shows its answer");
  assert.ok(examples.length >= 2);
  for (const [, query, table] of examples) {
    const answer = sqlite(db, "-markdown", `.parameter set :game "'${id}'"`, query);
    assert.deepEqual(cellsOf(answer), cellsOf(table), query);
  }
}
