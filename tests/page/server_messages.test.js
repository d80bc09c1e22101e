// The catalogues beside the C++, held against the patterns that it marks with `tr("...")`.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { test } from "node:test";
import {
  keyFaults,
  LANGUAGES,
  projectFiles,
  readProjectFile,
  translationFaults,
  translations,
} from "../support/phrases.js";

const STRING = String.raw`R"\([\s\S]*?\)"|"(?:[^"\\\n]|\\.)*"`;
const COMMENT = String.raw`//.*|/\*[\s\S]*?\*/`;
const CHARACTER = String.raw`(?<![\dA-Fa-f])'(?:[^'\\\n]|\\.[^'\n]*)'`;
const CALL = String.raw`\btr\(((?:\s|${COMMENT}|${STRING})+)`;
const ESCAPES = { n: "\n", r: "\r", t: "\t" };

function stringValue(literal) {
  if (literal[0] === "R") return literal.slice(3, -2);
  return literal
    .slice(1, -1)
    .replace(/\\u(\w{4})|((?:\\x\w\w)+)|\\(.)/g, (_, point, bytes, letter) => {
      if (point) return String.fromCodePoint(Number.parseInt(point, 16));
      return bytes ? decodeURIComponent(bytes.replaceAll("\\x", "%")) : (ESCAPES[letter] ?? letter);
    });
}

/** Comments and other literals are matched as well, so that nothing inside them counts as a call. */
function patternsIn(source) {
  const tokens = source.matchAll(new RegExp(`${CALL}|${COMMENT}|${STRING}|${CHARACTER}`, "g"));
  return [...tokens].flatMap(([, argument = ""]) => {
    const pieces = argument.match(new RegExp(`${COMMENT}|${STRING}`, "g")) ?? [];
    const literals = pieces.filter((piece) => piece[0] !== "/");
    return literals.length > 0 ? literals.map(stringValue).join("") : [];
  });
}

const FILES = projectFiles("src", "examples").filter((file) => !file.includes("/web/"));
const FOLDERS = [...new Set(FILES.map(dirname))].filter((folder) => folder.endsWith("/locales"));

function nearestLocales(path) {
  const parent = dirname(path);
  if (parent === ".") return undefined;
  return FOLDERS.includes(`${parent}/locales`) ? `${parent}/locales` : nearestLocales(parent);
}

const USES = FILES.filter((file) => /\.(cpp|h)$/.test(file)).flatMap((file) =>
  patternsIn(readProjectFile(file)).map((pattern) => ({
    file,
    pattern,
    folder: nearestLocales(file),
  })),
);

const entriesIn = (language) =>
  FOLDERS.flatMap((folder) =>
    Object.entries(translations(folder, language)).map(([pattern, translation]) => ({
      place: `${folder}/${language}.json: ${JSON.stringify(pattern)}`,
      pattern,
      translation,
    })),
  );

const assertNone = (faults) => assert.ok(faults.length === 0, `\n${faults.join("\n")}`);

test("a pattern is read as the compiler reads it", () => {
  const source = String.raw`
    // tr("in a comment")
    Message tr(Pattern pattern);
    if (c == '"' && n < 1'000) return tr("a \"{name}\" is "  // why
        "caf\xC3\xA9 \u00d7 2\\", {{"name", tr( R"(raw "text")" )}});
    substr("other"); print("tr(\"quoted\")");`;
  assert.deepEqual(patternsIn(source), ['a "{name}" is café × 2\\', 'raw "text"']);
});

test("the nearest locales folder above each pattern has it, and has nothing else", () => {
  const patternsOf = (folder) => USES.filter((use) => use.folder === folder).map((u) => u.pattern);
  assertNone([
    ...USES.filter(({ folder }) => !folder).map(
      ({ file, pattern }) =>
        `${file} has no locales folder above it for ${JSON.stringify(pattern)}`,
    ),
    ...FOLDERS.flatMap((folder) => keyFaults(folder, patternsOf(folder))),
  ]);
});

test("each translation has its pattern's placeholders, and its language's plural forms", () => {
  const faultsIn = (language) =>
    entriesIn(language).flatMap(({ place, pattern, translation }) => {
      const required = pattern.match(/\{\w+\}/g) ?? [];
      const faults = translationFaults(translation, language, { required }, { ignoreTag: true });
      return faults.map((fault) => `${place} ${fault}`);
    });
  assertNone(LANGUAGES.flatMap(faultsIn));
});

test("a pattern has the same translation in every folder, since the page joins them", () => {
  const faultsIn = (language) =>
    entriesIn(language).flatMap(({ place, pattern, translation }, _, all) => {
      const first = all.find((other) => other.pattern === pattern);
      return first.translation === translation ? [] : `${place} differs from ${first.place}`;
    });
  assertNone(LANGUAGES.flatMap(faultsIn));
});
