import "./panel.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatMessage } from "../../../api/streamMessages";
import type { TableState } from "../../../api/types";
import { t } from "../../../i18n/locales";
import { CROSS, IconButton } from "../../../ui/Icon";
import { useKeys } from "../../../ui/useKeys";
import { Chat } from "../../chat/Chat";
import { hasKeyboard } from "../focus";
import type { LiveTable } from "../liveTable";
import type { Settings } from "../turn/settings";
import { About } from "./TableDetails";
import { Tabs } from "./Tabs";
import { useUnread } from "./unread";
import type { ShuffleCheck } from "./useShuffleCheck";
import { type Page, titleOf } from "./useTab";

interface PanelProps {
  sitting: LiveTable;
  settings: Settings;
  check: ShuffleCheck | null;
  page: Page;
  show(page: Page): void;
  showKeys(): void;
  /** The page `Text`. */
  children: ComponentChildren;
}

/** The chat and the table's details: in the place of the moves, or on a phone over the board. */
export function Panel({ sitting, settings, check, page, show, showKeys, children }: PanelProps) {
  const { state, stream } = sitting;
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const unread = useUnread(state, messages, page === "Chat");
  const body = useRef<HTMLElement>(null);
  const focus = (selector: string) =>
    body.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

  useKeys<Page>(
    // A capital, since a small c calls chi in mahjong.
    { C: "Chat", "/": "Text" },
    (name) => {
      show(name);
      focus(name === "Text" ? ".text-play input" : ".chat input");
    },
    "last",
  );

  useLayoutEffect(() => {
    if (page === "Text") focus(hasKeyboard() ? ".text-play input" : ".text-table");
    if (page === "Chat") focus(hasKeyboard() ? ".chat input" : ".chat-log");
    if (page === "Table") focus(".about");
  }, [page]);

  function close(): void {
    document.querySelector<HTMLElement>(`.table-tabs [data-page="${page}"]`)?.focus();
    show("Moves");
  }
  function onKeyDown({ key, isComposing, target }: KeyboardEvent): void {
    const inDialog = target instanceof Element && target.closest("dialog");
    if (key === "Escape" && !isComposing && !inDialog) close();
  }

  return (
    <>
      <Tabs {...{ page, show, unread }} />
      <section
        ref={body}
        class="table-panel"
        aria-label={titleOf(page)}
        hidden={page === "Moves"}
        data-own-keys
        onKeyDown={onKeyDown}
      >
        <header>
          <h2>{titleOf(page)}</h2>
          <IconButton path={CROSS} label={t("Close")} onClick={close} />
        </header>
        {/* Only hidden, so that it counts what is new, and keeps what was typed. */}
        <div class="table-chat" hidden={page !== "Chat"}>
          <Chat
            room={state.id}
            pushed={stream.chat}
            epoch={`${stream.connections} ${stream.removals} ${state.status} ${state.seat}`}
            hint={audience(state)}
            onMessages={setMessages}
          />
        </div>
        {page === "Text" && children}
        {page === "Table" && <About {...{ sitting, settings, check, showKeys }} />}
      </section>
    </>
  );
}

function audience({ status, seat }: TableState): string | undefined {
  if (status === "finished") return undefined;
  return seat === null
    ? t("The players read this only once the game is over.")
    : t("Spectators read this. You get theirs at the end.");
}
