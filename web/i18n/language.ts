import { getPreference, setPreference } from "../ui/preferences";

/** Each language by its own name. */
export const LANGUAGES = { en: "English", cs: "Čeština", de: "Deutsch", ja: "日本語" };

export type Language = keyof typeof LANGUAGES;

const preferred = [getPreference("language") ?? "", ...navigator.languages];
const baseOf = (tag: string) => tag.toLowerCase().split("-")[0] ?? "";

/** The language with the reader's region, if the browser gives one. It is for dates and numbers. */
export const locale = preferred.find((tag) => Object.keys(LANGUAGES).includes(baseOf(tag))) ?? "en";
export const language = baseOf(locale) as Language;

/** Reloads the page, so that no component has to react to a change of language. */
export function chooseLanguage(chosen: string): void {
  setPreference("language", chosen);
  location.reload();
}
