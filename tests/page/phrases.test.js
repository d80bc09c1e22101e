// The page's catalogues, held against the messages in its source.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../support/parlor.js";
import {
  CATALOGUES,
  calls,
  LANGUAGES,
  pageKeyFaults,
  placeholdersOf,
  translationFaults,
  translations,
} from "../support/phrases.js";

const assertNone = (faults) => assert.ok(faults.length === 0, faults.join("\n"));

test("each message is a literal", () => {
  assert.ok(calls().length > 300);
  assertNone(calls().flatMap(({ message, place }) => (message ? [] : place)));
});

test("each catalogue has what the page and the server say, and nothing else", async (t) => {
  const server = await Server.start(t);
  const { games } = await (await fetch(`${server.url}/api/v1/rules`)).json();
  assertNone(pageKeyFaults("web", games));
});

test("each translation has its message's placeholders, and its language's plural forms", () => {
  const faultsIn = (folder, language) =>
    Object.entries(translations(folder, language)).flatMap(([message, translation]) =>
      translationFaults(translation, language, placeholdersOf(message)).map(
        (fault) => `${folder}/${language}.json: "${message}" ${fault}`,
      ),
    );
  assertNone(CATALOGUES.flatMap((folder) => LANGUAGES.flatMap((code) => faultsIn(folder, code))));
});

test("a faulty translation is found", () => {
  const english = placeholdersOf("{count, plural, one {# <b>game</b>} other {# <b>games</b>}}");
  const faultsOf = (translation) => translationFaults(translation, "cs", english);
  assert.deepEqual(faultsOf("<b>{count, plural, one {# hra} few {# hry} other {# her}}</b>"), []);
  assert.deepEqual(faultsOf("<b>{count, plural, one {# hra} other {# her}}</b>"), [
    "has the plural forms one,other instead of one,few,other",
  ]);
  assert.deepEqual(faultsOf("<b>'{count}' {her}</b>"), [
    "lacks {count}",
    "has {her}, which the English has not",
  ]);
  assert.match(faultsOf("<b>{count} her")[0], /is not ICU MessageFormat/);
});
