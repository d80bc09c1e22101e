// What the page says, found in its source, and what its phrasebooks hold.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { ROOT } from "./parlor.js";

const BOOK = /^import \{ t \} from "(.*locales)";$/m;
const CALL = /(?<![\w.])t(?:\.rich)?\(\s*(?:"((?:[^"\\]|\\.)*)"(?=\s*[,)])|'([^']*)'(?=\s*[,)]))?/g;

export function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
  );
}

const files = ["web", "examples"].flatMap((folder) => filesUnder(join(ROOT, folder)));

/** Their folders, from the root. */
export const BOOKS = files
  .filter((file) => file.endsWith("/locales/index.ts"))
  .map((file) => relative(ROOT, dirname(file)));

/** All but English. */
export const LANGUAGES = files
  .filter((file) => /\/i18n\/locales\/\w+\.json$/.test(file))
  .map((file) => basename(file, ".json"));

export function translations(book, language) {
  return JSON.parse(readFileSync(join(ROOT, book, `${language}.json`), "utf8"));
}

/** Each call of `t`. Its phrase is undefined if it is not a plain literal. */
export function calls() {
  return files.flatMap((file) => {
    const source = /\.tsx?$/.test(file) ? readFileSync(file, "utf8") : "";
    const [, book] = BOOK.exec(source) ?? [];
    if (!book) return [];
    return [...source.matchAll(CALL)].map(({ 1: double, 2: single, index }) => ({
      book: relative(ROOT, resolve(dirname(file), book)),
      place: `${relative(ROOT, file)}:${source.slice(0, index).split("\n").length}`,
      phrase: double === undefined ? single : JSON.parse(`"${double}"`),
    }));
  });
}

/** A phrase without slots, as some book has it in a language. Other texts stay as they are. */
export function translated(phrase, language) {
  if (typeof phrase !== "string") return phrase;
  const books = LANGUAGES.includes(language) ? BOOKS : [];
  const found = books.map((book) => translations(book, language)[phrase]).find(Boolean);
  return found ?? phrase.replace(/ \[[^\]]+\]$/, "");
}

/** What `localised` looks up. */
function termsOf({ title, roles, options, standing_orders, statistics }) {
  return [
    title,
    ...roles,
    ...[...options, ...standing_orders].flatMap((item) => [item.title, item.description]),
    ...options.flatMap(({ choices }) => choices).filter((choice) => typeof choice === "string"),
    ...statistics.map((statistic) => statistic.title),
  ].filter(Boolean);
}

/** What the books under a folder lack, and what they need not have. `games` are the server's. */
export function faultsInBooks(web, games) {
  const terms = games.flatMap((game) =>
    termsOf(game).map((phrase) => ({ phrase, book: `${web}/games/${game.name}/cover/locales` })),
  );
  const said = [...calls(), ...terms];
  return BOOKS.filter((book) => book.startsWith(`${web}/`)).flatMap((book) => {
    const wanted = new Set(said.filter((one) => one.book === book).map(({ phrase }) => phrase));
    return LANGUAGES.flatMap((language) => {
      const held = translations(book, language);
      return [
        ...[...wanted].filter((phrase) => !held[phrase]).map((phrase) => `lacks "${phrase}"`),
        ...Object.keys(held).flatMap((one) => (wanted.has(one) ? [] : `need not have "${one}"`)),
      ].map((fault) => `${book}/${language}.json ${fault}`);
    });
  });
}
