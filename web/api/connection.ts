import {
  type ChatMessage,
  type ChatRemoved,
  withMessage,
  withoutAuthor,
} from "../features/chat/messages";
import { t } from "../i18n/locales";
import { loadServerMessages } from "../i18n/serverMessages";
import { ApiError, api, noticeLogout } from "./client";
import { isAwaited, loadPending, type PendingAction, savePending } from "./pendingAction";
import type { Refusal } from "./refusal";
import type { TableState } from "./types";
import { type GameEvent, View } from "./view";

/** The server's heartbeat comes every ten seconds. */
const SILENCE_MS = 25_000;
/** How long a snapshot or an acknowledgement may take before the link counts as dead. */
const ANSWER_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

export interface StreamState {
  link: "opening" | "open" | "lost" | "no table";
  /** Why the table cannot be opened, if the server has said. */
  trouble?: string;
  state: TableState | null;
  view: View;
  /** A legal action that the server has not been seen to play yet. */
  pending: PendingAction | null;
  /** The server's time less `performance.now()`. */
  lead: number;
  /** The chat that the stream has brought. */
  chat: ChatMessage[];
  /** How many authors' messages have been taken out of it. */
  removals: number;
  /** How many snapshots have come. Before each, something may have been missed. */
  connections: number;
}

export const INITIAL_STREAM_STATE: StreamState = {
  link: "opening",
  state: null,
  view: new View(),
  pending: null,
  lead: 0,
  chat: [],
  removals: 0,
  connections: 0,
};

type Message =
  | ({ type: "snapshot" } & TableState)
  | ({ type: "update" } & Pick<TableState, "status" | "events" | "prompt">)
  | ({ type: "error"; prompt: number | null } & Refusal)
  | ChatMessage
  | ChatRemoved
  | { type: "ok" | "heartbeat" };

interface Listener {
  onChange(live: StreamState): void;
  onRefusal(refusal: Refusal, view: View): void;
}

/**
 * Follows a table through lost links, restarts and reloads. An action names its prompt, so sending
 * it again is always safe, and this sends it until the prompt is gone.
 */
export class TableConnection {
  private live: StreamState;
  private socket: WebSocket | null = null;
  private closed = false;
  private retryMs = FIRST_RETRY_MS;
  /** Whatever comes next: giving up on a silent socket, or opening a new one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.live = { ...INITIAL_STREAM_STATE, pending: loadPending(id) };
    addEventListener("online", this.hurry);
    document.addEventListener("visibilitychange", this.hurry);
    this.open();
  }

  close(): void {
    this.closed = true;
    removeEventListener("online", this.hurry);
    document.removeEventListener("visibilitychange", this.hurry);
    this.hangUp();
  }

  act(action: string): void {
    const { state, pending, link } = this.live;
    if (!state?.prompt || pending) return;
    const answer = { seat: state.seat, prompt: state.prompt.id, action };
    if (state.prompt.actions.includes(action)) this.change({ pending: answer });
    else if (link !== "open")
      this.listener.onRefusal(
        { code: "offline", message: t("The rules do not allow that.") },
        this.live.view,
      );
    this.send(answer);
  }

  private readonly hurry = (): void => {
    if (this.live.link === "lost" && !document.hidden) this.open();
  };

  private open(): void {
    this.hangUp();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.socket = new WebSocket(`${scheme}://${location.host}/api/v1/games/${this.id}/stream`);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.lose();
    this.expectWithin(ANSWER_MS);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), ms);
  }

  private lose(): void {
    this.hangUp();
    this.change({ link: "lost" });
    // At random, so that a restarted server does not get everybody back at the same instant.
    this.timer = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    if (this.live.state) return;
    // A browser does not say why a WebSocket failed.
    api("GET", `/games/${this.id}`).catch((error) => {
      if (!(error instanceof ApiError) || this.closed) return;
      if (error.code !== "not_found") return this.change({ trouble: error.message });
      this.close();
      this.change({ link: "no table" });
    });
  }

  private send({ prompt, action }: PendingAction): void {
    if (this.live.link !== "open") return;
    this.socket?.send(JSON.stringify({ prompt, action }));
    this.expectWithin(ANSWER_MS);
  }

  private receive(message: Message): void {
    this.expectWithin(SILENCE_MS);
    const { state, view, lead, chat, removals, connections } = this.live;
    if (message.type === "snapshot") {
      this.retryMs = FIRST_RETRY_MS;
      this.adopt(message, new View().after(message.events), {
        lead: leadOf(message.events) ?? lead,
        connections: connections + 1,
      });
      if (this.live.pending) this.send(this.live.pending);
    } else if (message.type === "update" && state) {
      // Delay only makes the server seem behind, so the greatest lead is the truest, until the
      // server's time steps.
      const latest = leadOf(message.events) ?? lead;
      const truest = message.events.some(isClockStep) ? latest : Math.max(latest, lead);
      this.adopt({ ...state, ...message }, view.after(message.events), { lead: truest });
    } else if (message.type === "chat") {
      this.change({ chat: withMessage(chat, message) });
    } else if (message.type === "chat_removed") {
      this.change({ chat: withoutAuthor(chat, message), removals: removals + 1 });
    } else if (message.type === "error" && message.code === "unavailable") {
      // The action may or may not be stored. The next snapshot settles it, or sends it again.
      this.retryMs = LONGEST_RETRY_MS;
      this.lose();
    } else if (message.type === "error") {
      noticeLogout(message);
      // Not for illegal_action: that answers an earlier try at the same prompt.
      if (message.code !== "illegal_action") this.change({ pending: null });
      void loadServerMessages().then(() => this.listener.onRefusal(message, view));
    }
  }

  private adopt(state: TableState, view: View, more: Partial<StreamState>): void {
    const { pending } = this.live;
    const stands = pending && isAwaited(pending, state);
    this.change({ ...more, link: "open", state, view, pending: stands ? pending : null });
  }

  private change(change: Partial<StreamState>): void {
    if (change.pending !== undefined) savePending(this.id, change.pending);
    this.live = { ...this.live, ...change };
    this.listener.onChange(this.live);
  }
}

function isClockStep(event: GameEvent): boolean {
  return event["@src"].startsWith("Notice@") && event["@nv"] === "clock_step";
}

function leadOf(events: readonly GameEvent[]): number | null {
  const last = events.at(-1);
  return last ? Number(last["@ts"]) - performance.now() : null;
}
