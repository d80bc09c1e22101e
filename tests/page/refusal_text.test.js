// How the page turns a refusal into a sentence, with a catalogue that the build's script has joined.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "../support/parlor.js";

const CATALOGUES = {
  "records/locales/cs.json": { "line {line}: {cause}": "řádek {line}: {cause}" },
  "games/go/locales/cs.json": {
    "<go> {name} has {n} stones":
      "<go> {name} má {n, plural, one {# kámen} few {# kameny} other {# kamenů}}",
  },
  "records/locales/ja.json": { "line {line}: {cause}": "{line}行目：{cause}" },
};

const NAME = "'{line}' <b>#";
const REFUSAL = {
  code: "some_code",
  message: `line 7: <go> ${NAME} has 3 stones`,
  pattern: "line {line}: {cause}",
  values: {
    line: 7,
    cause: { pattern: "<go> {name} has {n} stones", values: { name: NAME, n: 3 } },
  },
};

const [{ text: BUNDLE }] = buildSync({
  stdin: {
    resolveDir: join(ROOT, "web"),
    contents: `export { refusalText } from "./api/refusal";
      export { loadServerMessages } from "./i18n/serverMessages";`,
  },
  bundle: true,
  write: false,
  globalName: "page",
}).outputFiles;

/** The page's functions for a reader of this language, and the URLs that they have fetched. */
function pageIn(t, language) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-locales-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [file, catalogue] of Object.entries(CATALOGUES)) {
    mkdirSync(join(folder, "src", file, ".."), { recursive: true });
    writeFileSync(join(folder, "src", file), JSON.stringify(catalogue));
  }
  execFileSync("node", [join(ROOT, "scripts/lib/join-locales.js"), folder, join(folder, "src")]);
  const fetched = [];
  async function fetch(url) {
    fetched.push(url);
    return new Response(readFileSync(join(folder, basename(url))));
  }
  const run = new Function("navigator", "fetch", `${BUNDLE}; return page;`);
  return { ...run({ languages: [language] }, fetch), fetched };
}

test("nested patterns are translated from one fetch, and a user's text stays text", async (t) => {
  const { loadServerMessages, refusalText, fetched } = pageIn(t, "cs");
  await loadServerMessages();
  await loadServerMessages();
  assert.equal(refusalText(REFUSAL), `Řádek 7: <go> ${NAME} má 3 kameny.`);
  assert.deepEqual(fetched, ["/assets/server-messages.cs.json"]);
});

test("a sentence is translated whole or not at all", async (t) => {
  const { loadServerMessages, refusalText } = pageIn(t, "ja");
  await loadServerMessages();
  assert.equal(refusalText({ ...REFUSAL, values: { line: 7, cause: "x" } }), "7行目：x。");
  assert.equal(refusalText(REFUSAL), `Line 7: <go> ${NAME} has 3 stones.`);
});

test("English needs no catalogue", async (t) => {
  const { loadServerMessages, refusalText, fetched } = pageIn(t, "en");
  await loadServerMessages();
  assert.equal(refusalText(REFUSAL), `Line 7: <go> ${NAME} has 3 stones.`);
  assert.deepEqual(fetched, []);
});

test("a catalogue that cannot be fetched leaves the English, and is asked for again", async (t) => {
  const { loadServerMessages, refusalText, fetched } = pageIn(t, "de");
  await loadServerMessages();
  await loadServerMessages();
  assert.equal(refusalText(REFUSAL), `Line 7: <go> ${NAME} has 3 stones.`);
  assert.equal(fetched.length, 2);
});
