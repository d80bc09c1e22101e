import { useState } from "preact/hooks";
import type { TableState } from "../../../api/types";
import { usePreference } from "../../../ui/preferences";
import { t } from "../locales";

/** The `Moves` tab has no panel. */
export type Tab = "Moves" | "Text" | "Chat" | "Table";

export function tabTitle(tab: Tab): string {
  return { Moves: t("Moves"), Text: t("Text"), Chat: t("Chat"), Table: t("Table") }[tab];
}

/** If the `Text` tab was left open, it opens at every table once the game has begun. */
export function useTab({ status }: TableState): [Tab, (tab: Tab) => void] {
  const [typing, setTyping] = usePreference("typing");
  const [chosen, choose] = useState<Tab | null>(null);
  function show(tab: Tab): void {
    if (tab === "Text") setTyping("on");
    else if (tab === "Moves") setTyping("off");
    choose(tab);
  }
  return [chosen ?? (typing === "on" && status !== "waiting" ? "Text" : "Moves"), show];
}
