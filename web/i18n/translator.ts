import type { ComponentChild } from "preact";
import { LANGUAGES, type Language, language } from "./language";

type Phrases = Readonly<Record<string, string>>;
type Values = Readonly<Record<string, string | number>>;
type Parts = Readonly<Record<string, ComponentChild | ((words: string) => ComponentChild)>>;

/**
 * Says an English phrase in the reader's language. The phrase is a literal, so that the test of the
 * translations finds it; docs/translating.md has its notation.
 */
export interface Translator {
  (phrase: string, values?: Values): string;
  /** The same with elements among the words. A function gets the words of `{name:words}`. */
  rich(phrase: string, parts: Parts): ComponentChild[];
  /** Translates a text that came from the server, if it is known. */
  term(text: string): string;
  /** Fetches the translations. Nothing may be said before this has finished. */
  load(): Promise<void>;
}

const SLOT = /\{(\w+)(?::([^}]*))?\}/;
const HINT = / \[[^\]]+\]$/;
const pluralRules = new Intl.PluralRules(language);

export function createTranslator(
  fetchPhrases: (language: Language) => Promise<{ default: Phrases }>,
): Translator {
  let known: Map<string, string> | undefined;

  async function load(): Promise<void> {
    // English is better than no page.
    const phrases = language === "en" ? null : await fetchPhrases(language).catch(() => null);
    known = new Map(Object.entries(phrases?.default ?? {}));
  }

  function rich(phrase: string, parts: Parts): ComponentChild[] {
    if (!known) throw new Error(`"${phrase}" is said before its phrasebook is open`);
    const form = formOf(known.get(phrase) ?? phrase.replace(HINT, ""), Number(parts.count));
    // Each slot leaves its name and its words between two stretches of text.
    return form.split(SLOT).flatMap((piece, index, pieces) => {
      if (index % 3 !== 1) return index % 3 === 0 && piece ? [piece] : [];
      const part = parts[piece];
      return [typeof part === "function" ? part(pieces[index + 1] ?? "") : part];
    });
  }

  const say = (phrase: string, values: Values = {}) => rich(phrase, values).join("");
  return Object.assign(say, { rich, load, term: (text: string) => known?.get(text) ?? text });
}

function formOf(phrase: string, count: number): string {
  const forms = phrase.split("|");
  const order: readonly string[] = LANGUAGES[language].plurals;
  return forms[order.indexOf(pluralRules.select(count))] ?? forms.at(-1) ?? phrase;
}

/** Loads code once the phrasebooks that it uses are load, so that its constants may be phrases. */
export function withTranslations<Code>(
  books: readonly Translator[],
  load: () => Promise<Code>,
): () => Promise<Code> {
  return () => Promise.all(books.map((book) => book.load())).then(load);
}
