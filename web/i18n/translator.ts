import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild } from "preact";
import { type Language, language } from "./language";

/** Maps each English message to its translation. Both are in ICU MessageFormat. */
type Catalogue = Readonly<Record<string, string>>;

type ImportCatalogue = (language: Language) => Promise<{ default: Catalogue }>;
type Values = Readonly<Record<string, string | number>>;
type Tag = (children: ComponentChild[]) => ComponentChild;
type Parts = Readonly<Record<string, ComponentChild | Tag>>;

/**
 * Formats an English message in the reader's language. The message must be a string literal, so
 * that the test of the catalogues finds it, and each of its placeholders needs a value.
 */
export interface Translator {
  (message: string, values?: Values): string;
  /** The same for values that are elements. The function `name` renders `<name>text</name>`. */
  rich(message: string, parts: Parts): ComponentChild[];
  /** Translates a fixed text that came from the server, if the catalogue has it. */
  term(text: string): string;
  /** Fetches the catalogue. No message may be formatted before this has finished. */
  load(): Promise<void>;
}

/** A context, as in "Won [games]", tells two meanings of an English message apart. */
const CONTEXT = / \[[^\]]+\]$/;

export function createTranslator(importCatalogue: ImportCatalogue): Translator {
  let translations: Map<string, string> | undefined;
  /** The messages without values, of which every redraw needs hundreds. */
  const fixedTexts = new Map<string, string>();
  const formats = new Map<string, IntlMessageFormat>();

  async function load(): Promise<void> {
    if (translations?.size) return;
    // English is better than no page.
    const catalogue = language === "en" ? null : await importCatalogue(language).catch(() => null);
    translations = new Map(Object.entries(catalogue?.default ?? {}));
    fixedTexts.clear();
  }

  function rich(message: string, parts: Parts): ComponentChild[] {
    if (!translations) throw new Error(`"${message}" is used before its catalogue has loaded`);
    const source = translations.get(message) ?? shared.term(message).replace(CONTEXT, "");
    const format = formats.get(source) ?? new IntlMessageFormat(source, language);
    formats.set(source, format);
    return format.formatToParts<ComponentChild>(parts).map(({ value }) => value);
  }

  function plain(message: string, values?: Values): string {
    if (values) return rich(message, values).join("");
    const text = fixedTexts.get(message) ?? rich(message, {}).join("");
    fixedTexts.set(message, text);
    return text;
  }

  const term = (text: string) => translations?.get(text) ?? text;
  return Object.assign(plain, { rich, term, load });
}

const featureTranslators: Translator[] = [];

/** A translator that loads together with whatever code imports it, for use inside functions. */
export function createFeatureTranslator(importCatalogue: ImportCatalogue): Translator {
  const translator = createTranslator(importCatalogue);
  featureTranslators.push(translator);
  return translator;
}

/** Every screen loads this catalogue, so the others may leave out the messages that it has. */
export const shared = createFeatureTranslator((language) => import(`./locales/${language}.json`));

/** Loads some translators, and those of every feature whose code has been imported so far. */
export async function loadTranslations(translators: readonly Translator[] = []): Promise<void> {
  await Promise.all([...translators, ...featureTranslators].map(({ load }) => load()));
}

/** Imports code after a game's translators have loaded, so that its constants may be messages. */
export function withTranslations<Code>(
  translators: readonly Translator[],
  importCode: () => Promise<Code>,
): () => Promise<Code> {
  return async () => {
    await loadTranslations(translators);
    const code = await importCode();
    await loadTranslations();
    return code;
  };
}
