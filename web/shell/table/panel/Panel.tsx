import "./panel.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "../../api";
import { Chat } from "../../chat/Chat";
import type { ChatMessage } from "../../chat/messages";
import { CROSS, Icon } from "../../Icon";
import { useKeys } from "../../keys";
import { t } from "../../phrases";
import type { Sitting } from "../sitting";
import type { Settings } from "../turn/settings";
import { About } from "./About";
import type { ShuffleCheck } from "./check";
import { useUnread } from "./unread";

/** With `Moves` the panel is shut. */
export type Page = "Moves" | "Text" | "Chat" | "Table";

const ICONS: Record<Page, string> = {
  Moves: "M5 7h14M5 12h14M5 17h9",
  Text: "M3 7h18v11H3ZM7 11h.1M12 11h.1M17 11h.1M8 14.5h8",
  Chat: "M4 5h16v11h-9l-4 4v-4H4Z",
  Table: "M4 8h8m4 0h4M4 16h4m4 0h8M14 5.5v5M10 13.5v5",
};

interface PanelProps {
  sitting: Sitting;
  settings: Settings;
  check: ShuffleCheck | null;
  page: Page;
  show(page: Page): void;
  /** The page `Text`. */
  children: ComponentChildren;
}

/** The chat and the table's details: in the place of the moves, or on a phone over the board. */
export function Panel({ sitting, settings, check, page, show, children }: PanelProps) {
  const { state, live } = sitting;
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const unread = useUnread(state, messages, page === "Chat");
  const titles = { Moves: t("Moves"), Text: t("Text"), Chat: t("Chat"), Table: t("Table") };
  const tabs = useRef<HTMLElement>(null);
  const body = useRef<HTMLElement>(null);
  useKeys<Page>({ c: "Chat", "/": "Text" }, (name) => {
    show(name);
    body.current
      ?.querySelector<HTMLElement>(`${name === "Text" ? ".text-play" : ".chat"} input`)
      ?.focus();
  });

  useLayoutEffect(() => {
    // On a touch screen, the field would bring up a keyboard over what there is to read.
    const types = page === "Chat" && matchMedia("(pointer: fine)").matches;
    const target = {
      Moves: ".about",
      Text: ".text-play input",
      Chat: types ? ".chat input" : ".chat-log",
      Table: ".about",
    }[page];
    body.current?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }, [page]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing) return;
    tabs.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    show("Moves");
  }

  return (
    <>
      <nav ref={tabs} class="table-tabs" aria-label={t("Beside the board")}>
        {(["Moves", "Text", "Chat", "Table"] as const).map((name) => (
          <button
            key={name}
            type="button"
            data-page={name}
            aria-label={
              name === "Chat" && unread > 0
                ? t("Chat, {count} unread", { count: unread })
                : titles[name]
            }
            aria-pressed={name === page}
            onClick={() => show(name === page ? "Moves" : name)}
          >
            <Icon path={ICONS[name]} />
            <span>{titles[name]}</span> {name === "Chat" && unread > 0 && <b>{unread}</b>}
          </button>
        ))}
      </nav>
      <section
        ref={body}
        class="table-panel"
        aria-label={titles[page]}
        hidden={page === "Moves"}
        data-own-keys
        onKeyDown={onKeyDown}
      >
        <header>
          <h2>{titles[page]}</h2>
          <button
            type="button"
            class="icon-button"
            aria-label={t("Close")}
            onClick={() => show("Moves")}
          >
            <Icon path={CROSS} />
          </button>
        </header>
        {/* Only hidden, so that it counts what is new, and keeps what was typed. */}
        <div class="table-chat" hidden={page !== "Chat"}>
          <Chat
            room={state.id}
            pushed={live.chat}
            epoch={`${live.connections} ${state.status} ${state.seat}`}
            hint={audience(state)}
            onMessages={setMessages}
          />
        </div>
        {page === "Text" && children}
        {page === "Table" && <About {...{ sitting, settings, check }} />}
      </section>
    </>
  );
}

function audience({ status, seat }: State): string | undefined {
  if (status === "finished") return undefined;
  return seat === null
    ? t("The players read this only once the game is over.")
    : t("Spectators read this. You get theirs at the end.");
}
