import { IntlMessageFormat } from "intl-messageformat";
import type { Schemas } from "../api/types";
import { language } from "./language";

let translations: Map<string, string> | undefined;

/**
 * Fetches the catalogue that the build joins from the server's `locales` folders. It never rejects:
 * after a failure the server's messages stay English, and the next call tries again.
 */
export async function loadServerMessages(): Promise<void> {
  if (translations || language === "en") return;
  try {
    const response = await fetch(`/assets/server-messages.${language}.json`);
    if (response.ok) translations = new Map(Object.entries<string>(await response.json()));
  } catch {}
}

/** Null unless the loaded catalogue has the pattern and every pattern that is nested in it. */
export function translateServerMessage({
  pattern = "",
  values = {},
}: Partial<Schemas["Phrase"]>): string | null {
  const translation = translations?.get(pattern);
  if (translation === undefined) return null;
  const texts = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? translateServerMessage(value) : value,
  ]);
  if (texts.some(([, text]) => text === null)) return null;
  // The server's messages have no markup, and some of them name an XML element.
  const format = new IntlMessageFormat(translation, language, undefined, { ignoreTag: true });
  return `${format.format(Object.fromEntries(texts))}`;
}
