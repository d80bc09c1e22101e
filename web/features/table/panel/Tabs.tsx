import { Icon } from "../../../ui/Icon";
import { t } from "../locales";
import { type Tab, tabTitle } from "./useTab";

const ICONS: Record<Tab, string> = {
  Moves: "M5 7h14M5 12h14M5 17h9",
  Text: "M3 7h18v11H3ZM7 11h.1M12 11h.1M17 11h.1M8 14.5h8",
  Chat: "M4 5h16v11h-9l-4 4v-4H4Z",
  Table: "M4 8h8m4 0h4M4 16h4m4 0h8M14 5.5v5M10 13.5v5",
};

interface TabsProps {
  tab: Tab;
  show(tab: Tab): void;
  /** How many messages of the chat are new. */
  unread: number;
}

export function Tabs({ tab, show, unread }: TabsProps) {
  return (
    <nav class="table-tabs" aria-label={t("Beside the board")}>
      {(["Moves", "Text", "Chat", "Table"] as const).map((name) => {
        const count = name === "Chat" ? unread : 0;
        return (
          <button
            key={name}
            type="button"
            data-page={name}
            aria-label={count > 0 ? t("Chat, {count} unread", { count }) : undefined}
            aria-pressed={name === tab}
            onClick={() => show(name === tab ? "Moves" : name)}
          >
            <Icon path={ICONS[name]} />
            <span>{tabTitle(name)}</span> {count > 0 && <b>{count}</b>}
          </button>
        );
      })}
    </nav>
  );
}
