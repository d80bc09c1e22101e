/** The server sends a heartbeat every ten seconds. */
const SILENCE_MS = 25_000;
/** How long the first message, or the reply to one of ours, may take. */
const REPLY_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

interface Handlers<Message> {
  /** `isFirst` marks the first message of each connection. Before it, some may have been missed. */
  onMessage(message: Message, isFirst: boolean): void;
  onLost?(): void;
}

/** A WebSocket to the API that connects again whenever it is closed or falls silent. */
export class ReconnectingSocket<Message> {
  private socket: WebSocket | null = null;
  private retryMs = LONGEST_RETRY_MS;
  /** While connected, it gives up on a silent socket. Otherwise it opens a new one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly path: string,
    private readonly handlers: Handlers<Message>,
  ) {
    addEventListener("online", this.retryNow);
    document.addEventListener("visibilitychange", this.retryNow);
    this.connect();
  }

  close(): void {
    removeEventListener("online", this.retryNow);
    document.removeEventListener("visibilitychange", this.retryNow);
    this.disconnect();
  }

  /** Sends a message to which the server must reply. */
  send(message: object): void {
    this.socket?.send(JSON.stringify(message));
    this.expectWithin(REPLY_MS);
  }

  /** Makes the next retry quick. Each that follows it waits twice as long, up to the usual delay. */
  resetBackoff(): void {
    this.retryMs = FIRST_RETRY_MS;
  }

  /** Drops the connection, and leaves the server time to recover before the next one. */
  reconnectLater(): void {
    this.retryMs = LONGEST_RETRY_MS;
    this.lose();
  }

  private readonly retryNow = (): void => {
    if (!this.socket && !document.hidden) this.connect();
  };

  private connect(): void {
    let received = 0;
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1${this.path}`);
    this.socket.onmessage = ({ data }) => {
      this.expectWithin(SILENCE_MS);
      this.handlers.onMessage(JSON.parse(data), received++ === 0);
    };
    this.socket.onclose = () => this.lose();
    this.expectWithin(REPLY_MS);
  }

  private disconnect(): void {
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
    this.disconnect();
    // The delay is random, so that a restarted server does not get everybody back at once.
    this.timer = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    this.handlers.onLost?.();
  }
}
