// Reads the messages in the page's source and the catalogues that translate them.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SHARED = "web/i18n/locales";
const IMPORT = /^import \{ t \} from "(.*locales)";$/m;
const CALL = /(?<![\w.])t(?:\.rich)?\(\s*(?:"((?:[^"\\]|\\.)*)"(?=\s*[,)])|'([^']*)'(?=\s*[,)]))?/g;

/** The plural categories that a translation must have. Czech's `many` is only for fractions. */
const PLURALS = { cs: ["one", "few", "other"], de: ["one", "other"], ja: ["other"] };

/** Every language but English. */
export const LANGUAGES = Object.keys(PLURALS);

export function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
  );
}

/** The files under some folders of the project, by their paths from its root. */
export function projectFiles(...folders) {
  return folders.flatMap((folder) => filesUnder(join(ROOT, folder)).map((f) => relative(ROOT, f)));
}

export const readProjectFile = (file) => readFileSync(join(ROOT, file), "utf8");

const pageFiles = projectFiles("web", "examples");

/** The page's `locales` folders. */
export const CATALOGUES = pageFiles
  .filter((file) => file.endsWith("/locales/index.ts"))
  .map(dirname);

export function translations(folder, language) {
  return JSON.parse(readProjectFile(`${folder}/${language}.json`));
}

/** Each call of `t`. Its message is undefined if it is not a plain literal. */
export function calls() {
  return pageFiles.flatMap((file) => {
    const source = /\.tsx?$/.test(file) ? readProjectFile(file) : "";
    const [, imported] = IMPORT.exec(source) ?? [];
    if (!imported) return [];
    return [...source.matchAll(CALL)].map(({ 1: double, 2: single, index }) => ({
      folder: relative(ROOT, resolve(ROOT, dirname(file), imported)),
      place: `${file}:${source.slice(0, index).split("\n").length}`,
      message: double === undefined ? single : JSON.parse(`"${double}"`),
    }));
  });
}

/** A message without placeholders, as some catalogue has it. Other values stay as they are. */
export function translated(message, language) {
  if (typeof message !== "string") return message;
  const folders = LANGUAGES.includes(language) ? CATALOGUES : [];
  const found = folders.map((folder) => translations(folder, language)[message]).find(Boolean);
  return found ?? message.replace(/ \[[^\]]+\]$/, "");
}

/** The entries that a folder's catalogues lack, and those that nothing uses. */
export function keyFaults(folder, messages) {
  const wanted = new Set(messages);
  return LANGUAGES.flatMap((language) => {
    const held = translations(folder, language);
    const missing = [...wanted].filter((message) => !held[message]);
    const unused = Object.keys(held).filter((message) => !wanted.has(message));
    return [
      ...missing.map((message) => `lacks ${JSON.stringify(message)}`),
      ...unused.map((message) => `need not have ${JSON.stringify(message)}`),
    ].map((fault) => `${folder}/${language}.json ${fault}`);
  });
}

/** The texts of `GET /rules` that the page looks up in a game's cover. */
function termsOf({ title, roles, options, standing_orders, statistics }) {
  return [
    title,
    ...roles,
    ...[...options, ...standing_orders].flatMap((item) => [item.title, item.description]),
    ...options.flatMap(({ choices }) => choices).filter((choice) => typeof choice === "string"),
    ...statistics.map((statistic) => statistic.title),
  ].filter(Boolean);
}

/** The `keyFaults` of each catalogue under the folder `web`. `games` come from `GET /rules`. */
export function pageKeyFaults(web, games) {
  const terms = games.flatMap((game) =>
    termsOf(game).map((message) => ({
      message,
      folder: `${web}/games/${game.name}/cover/locales`,
    })),
  );
  // A feature need not repeat a message that the shared catalogue has.
  const shared = translations(SHARED, LANGUAGES[0]);
  const inherits = ({ folder, message }) =>
    folder.startsWith("web/features/") &&
    message in shared &&
    !(message in translations(folder, LANGUAGES[0]));
  const used = [...calls(), ...terms].map((use) =>
    inherits(use) ? { ...use, folder: SHARED } : use,
  );
  return CATALOGUES.filter((folder) => folder.startsWith(`${web}/`)).flatMap((folder) =>
    keyFaults(
      folder,
      used.filter((use) => use.folder === folder).map(({ message }) => message),
    ),
  );
}

/** Every placeholder and tag of a parsed message, with those inside others. */
function placeholdersIn(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element, ...placeholdersIn(element.children ?? branches)];
  });
}

const nameOf = ({ type, value }) => (type === TYPE.tag ? `<${value}>` : `{${value}}`);

/** The placeholders that a message of the page shows, and those that it only chooses a form by. */
export function placeholdersOf(message) {
  const all = placeholdersIn(parse(message));
  const hasPound = ({ value }) => value.some(({ type }) => type === TYPE.pound);
  const isShown = ({ options }) => !options || Object.values(options).some(hasPound);
  return { required: all.filter(isShown).map(nameOf), optional: all.map(nameOf) };
}

/** What is wrong with a translation's syntax, its placeholders and its plural categories. */
export function translationFaults(translation, language, { required, optional = [] }, options) {
  let found;
  try {
    found = placeholdersIn(parse(translation, options));
  } catch (error) {
    return [`is not ICU MessageFormat (${error.message})`];
  }
  const names = found.map(nameOf);
  const categoriesOf = (plural) => Object.keys(plural.options).filter((key) => key[0] !== "=");
  return [
    ...required.filter((name) => !names.includes(name)).map((name) => `lacks ${name}`),
    ...names
      .filter((name) => ![...required, ...optional].includes(name))
      .map((name) => `has ${name}, which the English has not`),
    ...found
      .filter(({ pluralType }) => pluralType === "cardinal")
      .map((plural) => categoriesOf(plural).filter((key) => language !== "cs" || key !== "many"))
      .filter((categories) => `${categories.sort()}` !== `${[...PLURALS[language]].sort()}`)
      .map((categories) => `has the plural forms ${categories} instead of ${PLURALS[language]}`),
  ];
}
