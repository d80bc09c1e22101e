import { ApiError, detectLogout } from "../../api/client";
import type { Refusal } from "../../api/refusal";
import { ReconnectingSocket } from "../../api/socket";
import type { ChatMessage, StreamMessage, TableState } from "../../api/types";
import { type GameEvent, View } from "../../api/view";
import { loadServerMessages } from "../../i18n/serverMessages";
import { isRemoval, withMessage, withoutRemoved } from "../chat/messages";
import { fetchTable } from "./api";
import { t } from "./locales";
import {
  answersCurrentPrompt,
  loadPending,
  type PendingAction,
  savePending,
} from "./pendingAction";
import { actingSeat } from "./seats";

export interface StreamState {
  link: "opening" | "open" | "lost" | "no table";
  /** Why the table cannot be opened, if the server has said. */
  retryError?: string;
  state: TableState | null;
  view: View;
  /** A legal action that was sent and that the server has not played yet. */
  pending: PendingAction | null;
  /** The server's time minus `performance.now()`. */
  serverTimeOffset: number;
  /** The chat messages that came on the stream. */
  chat: ChatMessage[];
  /** How often an author's messages have been removed from the chat. */
  removals: number;
  /** How many snapshots have come. Messages may have been missed before each one. */
  connections: number;
}

export const INITIAL_STREAM_STATE: StreamState = {
  link: "opening",
  state: null,
  view: new View(),
  pending: null,
  serverTimeOffset: 0,
  chat: [],
  removals: 0,
  connections: 0,
};

interface Listener {
  onChange(stream: StreamState): void;
  onRefusal(refusal: Refusal, view: View, actions?: readonly string[]): void;
}

/**
 * Keeps a table's state current across lost links, restarts and reloads. An action names its
 * prompt, so resending it is always safe, and it is resent until the prompt is gone.
 */
export class TableConnection {
  private stream: StreamState;
  private readonly socket: ReconnectingSocket<StreamMessage>;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.stream = { ...INITIAL_STREAM_STATE, pending: loadPending(id) };
    this.socket = new ReconnectingSocket(`/games/${id}/stream?details=true`, {
      onMessage: (message) => this.receive(message),
      onLost: () => this.lose(),
    });
    this.socket.resetBackoff();
    document.addEventListener("visibilitychange", this.reportPresence);
  }

  close(): void {
    this.closed = true;
    document.removeEventListener("visibilitychange", this.reportPresence);
    this.socket.close();
  }

  act(action: string): void {
    const { state, pending, link } = this.stream;
    if (!state?.prompt || pending) return;
    const answer = { seat: state.seat, prompt: state.prompt.id, action };
    if (state.prompt.actions.includes(action)) this.change({ pending: answer });
    else if (link !== "open")
      this.listener.onRefusal(
        { code: "offline", message: t("The rules do not allow that.") },
        this.stream.view,
      );
    this.send(answer);
  }

  /** A locked phone keeps its socket for a while, and its owner must still get push notices. */
  private readonly reportPresence = (): void => {
    if (this.stream.link === "open") this.socket.send({ away: document.hidden });
  };

  private lose(): void {
    this.change({ link: "lost" });
    if (this.stream.state) return;
    // A browser does not say why a WebSocket failed.
    fetchTable(this.id).catch((error) => {
      if (!(error instanceof ApiError) || this.closed) return;
      if (error.code !== "not_found") return this.change({ retryError: error.message });
      this.close();
      this.change({ link: "no table" });
    });
  }

  private send(answer: PendingAction): void {
    if (this.stream.link === "open") this.socket.send(answer);
  }

  private receive(message: StreamMessage): void {
    const { state, view, serverTimeOffset, chat, removals, connections } = this.stream;
    if (message.type === "snapshot") {
      this.socket.resetBackoff();
      this.applyState({ ...message, ownSeat: message.seat }, new View().after(message.events), {
        serverTimeOffset: serverTimeOffsetOf(message.events) ?? serverTimeOffset,
        connections: connections + 1,
      });
      if (this.stream.pending) this.send(this.stream.pending);
      if (document.hidden) this.reportPresence();
    } else if (message.type === "update" && state) {
      // Network delay only makes the server's clock seem behind, so the greatest offset is the most
      // accurate, unless the server's clock has just been set.
      const latest = serverTimeOffsetOf(message.events) ?? serverTimeOffset;
      const offset = message.events.some(isClockStep) ? latest : Math.max(latest, serverTimeOffset);
      this.applyState({ ...state, ...message }, view.after(message.events), {
        serverTimeOffset: offset,
      });
    } else if (message.type === "chat") {
      this.change({ chat: withMessage(chat, message) });
    } else if (isRemoval(message)) {
      this.change({ chat: withoutRemoved(chat, message), removals: removals + 1 });
    } else if (message.type === "error" && message.code === "unavailable") {
      // The action may or may not be stored. The next snapshot settles it, or sends it again.
      this.socket.reconnectLater();
    } else if (message.type === "error") {
      detectLogout(message);
      // An illegal_action answers an earlier try at the same prompt, so the pending one stays.
      if (message.code !== "illegal_action") this.change({ pending: null });
      void loadServerMessages().then(() =>
        this.listener.onRefusal(message, view, state?.prompt?.actions),
      );
    }
  }

  private applyState(sent: TableState, view: View, more: Partial<StreamState>): void {
    const state = { ...sent, seat: actingSeat(sent, view) };
    const { pending } = this.stream;
    const isStillPending = pending && answersCurrentPrompt(pending, state);
    this.change({ ...more, link: "open", state, view, pending: isStillPending ? pending : null });
  }

  private change(change: Partial<StreamState>): void {
    if (change.pending !== undefined) savePending(this.id, change.pending);
    this.stream = { ...this.stream, ...change };
    this.listener.onChange(this.stream);
  }
}

function isClockStep(event: GameEvent): boolean {
  return event["@src"].startsWith("Notice@") && event["@nv"] === "clock_step";
}

function serverTimeOffsetOf(events: readonly GameEvent[]): number | null {
  const last = events.at(-1);
  return last ? Number(last["@ts"]) - performance.now() : null;
}
