import { useState } from "preact/hooks";
import type { TableState } from "../../../api/types";
import { t } from "../../../i18n/locales";
import { usePreference } from "../../../ui/preferences";

/** With `Moves` the panel is shut. */
export type Page = "Moves" | "Text" | "Chat" | "Table";

export function titleOf(page: Page): string {
  return { Moves: t("Moves"), Text: t("Text"), Chat: t("Chat"), Table: t("Table") }[page];
}

/** Whoever has left the page `Text` open finds it open at every table, once its game has begun. */
export function usePage({ status }: TableState): [Page, (page: Page) => void] {
  const [typing, setTyping] = usePreference("typing");
  const [chosen, choose] = useState<Page | null>(null);
  function show(page: Page): void {
    if (page === "Text") setTyping("on");
    else if (page === "Moves") setTyping("off");
    choose(page);
  }
  return [chosen ?? (typing === "on" && status !== "waiting" ? "Text" : "Moves"), show];
}
