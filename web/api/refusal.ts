import { language } from "../i18n/language";
import { t } from "../i18n/locales";
import { translateServerMessage } from "../i18n/serverMessages";
import type { Schemas } from "./types";

/** An error from the server. The page makes its own, with the code `offline`, when it has no link. */
export type Refusal = Schemas["Error"];

/**
 * The refusal as a sentence in the reader's language, or else in English. The client and the stream
 * wait for `loadServerMessages` before they pass a refusal on.
 */
export function refusalText(refusal: Refusal): string {
  // The server's own sentence explains the header that a program must send.
  if (refusal.reason === "no_token") return t("You are not logged in.");
  const translated = translateServerMessage(refusal);
  if (translated === null) return asSentence(refusal.message);
  return asSentence(translated, language === "ja" ? "。" : ".");
}

/** The server's messages have no capital and no full stop, so that they can be nested. */
export function asSentence(clause: string, fullStop = "."): string {
  // A capital would turn the square b4N into a bishop's move.
  const start = /^[a-z]\d/.test(clause) ? clause.charAt(0) : clause.charAt(0).toUpperCase();
  return `${start}${clause.slice(1)}${/[.!?。]$/.test(clause) ? "" : fullStop}`;
}
