// A program that plays over HTTP and WebSocket, written from docs/api.md.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import WebSocket from "ws";
import { eventually } from "./parlor.js";
import { TIMEOUT } from "./wait.js";

/** Both sides castle, a board carries a pawn, and Black mates with a knight. */
export const MATING_GAME = `a2W-a4W d8B-c6B a1QL1-a3N O-O a1W-b3W a8B-b6N a0QL1-a2W c6B-d4W
  z0QL1-a0QL1 d7B-d5N a0QL1-a1W b6N-a8B QL1-QL3 d4W-b3W O-O b3W-c1W`.split(/\s+/);

export class Client {
  constructor(server, token = null) {
    this.server = server;
    this.token = token;
  }

  static async guest(server, name) {
    const { body } = await new Client(server).post("/guests", { name });
    return Object.assign(new Client(server, body.token), body.player);
  }

  get headers() {
    return this.token === null ? {} : { Authorization: `Bearer ${this.token}` };
  }

  /** A body that is not text or bytes is sent as JSON. */
  async call(method, path, body, headers = {}) {
    const url = `${this.server.url}${path.startsWith("//") ? path.slice(1) : `/api/v1${path}`}`;
    const sent = request(url, { method, agent: false, headers: { ...this.headers, ...headers } });
    sent.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const [response] = await once(sent, "response");
    const bytes = Buffer.concat(await response.toArray());
    const isJson = response.headers["content-type"] === "application/json" && bytes.length > 0;
    const text = bytes.toString();
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes,
      text,
      body: isJson && JSON.parse(text),
    };
  }

  /** A path that begins with two slashes is outside `/api/v1`. */
  get(path, headers) {
    return this.call("GET", path, undefined, headers);
  }

  post(path, body, headers) {
    return this.call("POST", path, body, headers);
  }

  async create(order = {}) {
    const { status, body } = await this.post("/games", {
      game: "trid",
      seats: ["me", "open"],
      ...order,
    });
    assert.equal(status, 201, body.message);
    return body;
  }

  async state(id) {
    return (await this.get(`/games/${id}`)).body;
  }

  /** Waits until the client is prompted or the game is over, and returns which it is. */
  nextPrompt(id) {
    return eventually(async () => {
      const { body } = await this.get(`/games/${id}/prompt?wait=${TIMEOUT / 1000}`);
      return (body.prompt || !["waiting", "playing"].includes(body.status)) && body;
    }, "a prompt or the end of the game");
  }

  act(id, prompt, action) {
    return this.post(`/games/${id}/actions`, { prompt, action });
  }

  command(id, command) {
    return this.post(`/games/${id}/commands`, { command });
  }

  /** Resolves once the snapshot has come, and rejects if the server refuses the socket. */
  async stream(id, headers = {}, query = "") {
    const url = `ws://127.0.0.1:${this.server.port}/api/v1/games/${id}/stream${query}`;
    const stream = new Stream(new WebSocket(url, { headers: { ...this.headers, ...headers } }));
    await once(stream.socket, "open");
    stream.snapshot = await stream.next("snapshot");
    return stream;
  }

  /** Resolves once the server has subscribed it to the lobby's chat. */
  async lobbyStream() {
    const url = `ws://127.0.0.1:${this.server.port}/api/v1/lobby/stream`;
    const stream = new Stream(new WebSocket(url, { headers: this.headers }));
    await stream.next("heartbeat");
    return stream;
  }
}

class Stream {
  /** All messages but the heartbeats, whose number depends on how long the test takes. */
  messages = [];
  /** @type {any} The first snapshot of a table's stream. */
  snapshot;
  #heartbeats = [];
  #taken = new Set();

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      (message.type === "heartbeat" ? this.#heartbeats : this.messages).push(message);
    });
    socket.on("error", () => {});
  }

  send(message) {
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Waits for the next message of a type. Each message is returned once. */
  async next(type) {
    const received = type === "heartbeat" ? this.#heartbeats : this.messages;
    const found = await eventually(
      () => received.find((message) => message.type === type && !this.#taken.has(message)),
      `a message of type ${type}`,
    );
    this.#taken.add(found);
    return found;
  }

  closed() {
    return eventually(() => this.socket.readyState === WebSocket.CLOSED);
  }

  /**
   * The server has ended the stream already, and is not waiting for a timer to do so. Its last
   * message then arrives before the answer to a ping that is sent now.
   */
  async assertAlreadyEnded() {
    const last = () => this.messages.at(-1).type;
    const atPong = await new Promise((resolve) => {
      this.socket.once("pong", () => resolve(last()));
      this.socket.ping(() => {});
      this.closed().then(() => resolve(last()));
    });
    assert.equal(atPong, "error");
    await this.closed();
  }
}

/** Two guests at a table that has started. */
export async function startGame(server, order) {
  const white = await Client.guest(server, "otter");
  const black = await Client.guest(server, "heron");
  const { id } = await white.create(order);
  await black.post(`/games/${id}/join`);

  /** Each action is made by whoever has the prompt. */
  async function play(...actions) {
    for (const action of actions) {
      const player = (await white.state(id)).prompt ? white : black;
      const { status, body } = await player.act(id, (await player.state(id)).prompt.id, action);
      assert.equal(status, 200, `${action}: ${body.message}`);
    }
  }
  return { id, white, black, play };
}

/** Applies events in order, and returns the view as a sorted list of "object property value". */
export function fold(events) {
  const facts = new Set();
  for (const event of events) {
    const fact = (value) => `${event["@src"]} ${event["@prop"]} ${value}`;
    if ("@ov" in event) facts.delete(fact(event["@ov"]));
    if ("@nv" in event) facts.add(fact(event["@nv"]));
  }
  return [...facts].sort();
}

export function assertError({ status, body }, expectedStatus, code, cause = /./) {
  assert.deepEqual([status, body.code], [expectedStatus, code], body.message);
  assert.match(body.message, cause);
}
