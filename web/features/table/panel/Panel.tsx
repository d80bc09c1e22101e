import "./panel.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatMessage, TableState } from "../../../api/types";
import { CROSS, IconButton } from "../../../ui/Icon";
import { useKeys } from "../../../ui/useKeys";
import { Chat } from "../../chat/Chat";
import { hasKeyboard } from "../focus";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import type { Settings } from "../turn/settings";
import { TableDetails } from "./TableDetails";
import { Tabs } from "./Tabs";
import { useUnread } from "./unread";
import type { ShuffleCheck } from "./useShuffleCheck";
import { type Tab, tabTitle } from "./useTab";

interface PanelProps {
  table: LiveTable;
  settings: Settings;
  check: ShuffleCheck | null;
  tab: Tab;
  show(tab: Tab): void;
  showKeys(): void;
  /** The content of the `Text` tab. */
  children: ComponentChildren;
}

/** The panel of the open tab. It replaces the move list, or on a phone covers the board. */
export function Panel({ table, settings, check, tab, show, showKeys, children }: PanelProps) {
  const { state, stream } = table;
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const unread = useUnread(state, messages, tab === "Chat");
  const body = useRef<HTMLElement>(null);
  const focus = (selector: string) =>
    body.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

  useKeys<Tab>(
    // The key is a capital C, since a small c calls chi in mahjong.
    { C: "Chat", "/": "Text" },
    (name) => {
      show(name);
      focus(name === "Text" ? ".text-play input" : ".chat input");
    },
    "last",
  );

  useLayoutEffect(() => {
    if (tab === "Text") focus(hasKeyboard() ? ".text-play input" : ".text-table");
    if (tab === "Chat") focus(hasKeyboard() ? ".chat input" : ".chat-log");
    if (tab === "Table") focus(".about");
  }, [tab]);

  function close(): void {
    document.querySelector<HTMLElement>(`.table-tabs [data-page="${tab}"]`)?.focus();
    show("Moves");
  }
  function onKeyDown({ key, isComposing, target }: KeyboardEvent): void {
    const inDialog = target instanceof Element && target.closest("dialog");
    if (key === "Escape" && !isComposing && !inDialog) close();
  }

  return (
    <>
      <Tabs {...{ tab, show, unread }} />
      <section
        ref={body}
        class="table-panel"
        aria-label={tabTitle(tab)}
        hidden={tab === "Moves"}
        data-own-keys
        onKeyDown={onKeyDown}
      >
        <header>
          <h2>{tabTitle(tab)}</h2>
          <IconButton path={CROSS} label={t("Close")} onClick={close} />
        </header>
        {/* The chat stays mounted, so that it counts unread messages and keeps typed text. */}
        <div class="table-chat" hidden={tab !== "Chat"}>
          <Chat
            room={state.id}
            pushed={stream.chat}
            epoch={`${stream.connections} ${stream.removals} ${state.status} ${state.ownSeat}`}
            hint={audienceHint(state)}
            onMessages={setMessages}
          />
        </div>
        {tab === "Text" && children}
        {tab === "Table" && <TableDetails {...{ table, settings, check, showKeys }} />}
      </section>
    </>
  );
}

function audienceHint({ status, seat }: TableState): string | undefined {
  if (status === "finished") return undefined;
  return seat === null
    ? t("The players read this only once the game is over.")
    : t("Spectators read this. You get theirs at the end.");
}
