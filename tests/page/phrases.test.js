import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, Server } from "../support/parlor.js";
import { BOOKS, calls, faultsInBooks, LANGUAGES, translations } from "../support/phrases.js";

const PLURAL_FORMS = { cs: 3, de: 2, ja: 1 };

const read = (file) => readFileSync(file, "utf8");
const slotsOf = (text) =>
  [...new Set([...text.matchAll(/\{(\w+:?)/g)].map(([, name]) => name))].sort();

test("each phrase is a literal", () => {
  assert.ok(calls().length > 300);
  assert.deepEqual(
    calls().flatMap(({ phrase, place }) => (phrase ? [] : place)),
    [],
  );
});

test("each phrasebook has what the page and the server say, and nothing else", async (t) => {
  const server = await Server.start(t);
  const { games } = await (await fetch(`${server.url}/api/v1/rules`)).json();
  assert.deepEqual(LANGUAGES, Object.keys(PLURAL_FORMS));
  const faults = faultsInBooks("web", games);
  assert.ok(faults.length === 0, faults.join("\n"));
});

test("each translation has its phrase's slots, and its language's plural forms", () => {
  for (const book of BOOKS) {
    for (const language of LANGUAGES) {
      for (const [phrase, translation] of Object.entries(translations(book, language))) {
        const where = `${book}/${language}.json: "${phrase}"`;
        assert.deepEqual(slotsOf(translation), slotsOf(phrase), where);
        const forms = translation.split("|").length;
        const counts = phrase.includes("|") || phrase.includes("{count}");
        assert.ok(forms === 1 || (counts && forms === PLURAL_FORMS[language]), where);
      }
    }
  }
});

test("each code of the server's has a sentence", () => {
  const codes = [...read(join(ROOT, "src/core/refusal.cpp")).matchAll(/return "(\w+)"/g)];
  const page = read(join(ROOT, "web/api/refusal.ts"));
  assert.ok(codes.length >= 20);
  assert.deepEqual(
    codes.map(([, code]) => code).filter((code) => !page.includes(`  ${code}: () =>`)),
    [],
  );
});
