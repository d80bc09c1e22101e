// People who play, watch and chat through any outage, as docs/api.md tells a client to, and who
// note down all that the server tells them.
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const QUICK = { per_move: 1 };
const SHORT = { length: "east" };

/** A `socket` plays on the stream, and `http` by requests. */
export const ORDERS = [
  { game: "trid", seats: ["socket", "socket"], rated: true },
  { game: "trid", seats: ["http", "socket"], clock: { bank: 600, increment: 1 }, listed: true },
  { game: "trid", seats: ["socket", "bot:random"], clock: QUICK, rated: true },
  { game: "mahjong", seats: ["socket", "socket", "http", "socket"], options: SHORT, rated: true },
  { game: "mahjong", seats: ["socket", "bot:random", "http"], options: SHORT, clock: QUICK },
  { game: "carcassonne", seats: ["socket", "http"], clock: { days: 1 }, rated: true },
  { game: "carcassonne", seats: ["socket", "bot:random", "socket"], clock: QUICK },
];

export const factOf = (event) => `${event["@src"]} ${event["@prop"]} ${event["@nv"]}`;
export const lineOf = (event) => `${event["@ts"]} ${factOf(event)} ${event["@ov"]}`;

async function addressOf(club) {
  while (!club.address) {
    if (club.closed) throw new Error("the club has closed");
    await sleep(5);
  }
  return club.address;
}

/** Null if the connection was lost. A refusal throws, unless its status is `tolerated`. */
async function tryCall(club, token, path, body, tolerated) {
  const url = `http://${await addressOf(club)}/api/v1${path}`;
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  // Node 20's fetch can wait for ever on a connection that is cut at once.
  const answer = await new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET", headers }, resolve)
      .on("error", reject)
      .end(JSON.stringify(body));
  })
    .then(async (response) => ({ status: response.statusCode, body: await json(response) }))
    .catch(() => null);
  if (answer?.status >= 300 && answer.status !== tolerated)
    throw new Error(`${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
  return answer?.body ?? null;
}

async function call(...words) {
  for (;;) {
    const answer = await tryCall(...words);
    if (answer) return answer;
  }
}

/** A person at a table. A spectator has no seat. */
class Viewer {
  /** Events of updates, and values in snapshots. */
  lines = new Set();
  facts = new Set();
  /** By prompt: the `action`, when it was first `sent`, and when `acknowledged`. */
  answers = new Map();
  #inFlight = null;
  #socket = null;

  constructor(club, table, random, token, seat) {
    Object.assign(this, { club, table, random, token, seat });
    this.path = `/games/${table.id}`;
  }

  /** Gives the message to send, or null if there is none after all. */
  async #answer(prompt) {
    const dawdles = this.table.quick && this.random() < 0.02;
    await sleep(dawdles ? 1200 : this.random() * 15);
    while (this.#inFlight && !this.club.closing) await sleep(5);
    if (this.club.closing || this.answers.has(prompt.id)) return null;
    const action = prompt.actions[Math.floor(this.random() * prompt.actions.length)];
    this.answers.set(prompt.id, { action, sent: this.club.moment() });
    this.#inFlight = { prompt: prompt.id, action };
    return this.#inFlight;
  }

  #onReply(reply) {
    if (reply.type === "ok") {
      this.answers.get(reply.prompt).acknowledged = this.club.moment();
      this.club.counts.acknowledged++;
    } else if (reply.code !== "stale_prompt" || !this.table.quick) {
      // Only a clock may get in before a seat's own answer.
      throw new Error(`${this.path}: ${JSON.stringify([this.#inFlight, reply])}`);
    }
    this.#inFlight = null;
  }

  async http() {
    while (!this.club.closing) {
      const { status, prompt } = await call(this.club, this.token, `${this.path}/prompt?wait=1`);
      if (status === "finished") return;
      const message = prompt && (await this.#answer(prompt));
      while (message && this.#inFlight) {
        const reply = await tryCall(this.club, this.token, `${this.path}/actions`, message, 409);
        if (reply) this.#onReply(reply);
        else this.club.counts.sent_again++;
      }
    }
  }

  async socket() {
    const isDone = () => (this.finished || this.club.closing) && !this.#inFlight;
    while (!isDone()) {
      const url = `ws://${await addressOf(this.club)}/api/v1${this.path}/stream`;
      const socket = new WebSocket(url, { headers: { Authorization: `Bearer ${this.token}` } });
      this.#socket = socket;
      socket.on("open", () => {
        if (!this.#inFlight) return;
        this.club.counts.sent_again++;
        socket.send(JSON.stringify(this.#inFlight));
      });
      const leaving = setInterval(() => isDone() && socket.terminate(), 50);
      await new Promise((resolve, reject) => {
        socket.on("message", (data) => this.#onMessage(JSON.parse(data)).catch(reject));
        socket.on("unexpected-response", (_, { statusCode }) =>
          reject(new Error(`${url}: ${statusCode}`)),
        );
        socket.on("error", () => {}).on("close", resolve);
      }).finally(() => clearInterval(leaving));
    }
  }

  async #onMessage(message) {
    if (message.type === "chat") this.table.chat.add(message.text);
    if (message.type === "ok" || message.type === "error") this.#onReply(message);
    if (message.type === "update") for (const each of message.events) this.lines.add(lineOf(each));
    if (message.type === "snapshot") {
      for (const each of message.events) if ("@nv" in each) this.facts.add(factOf(each));
    }
    if (!message.events) return;
    this.finished = message.status === "finished";
    const answer = message.prompt && (await this.#answer(message.prompt));
    // Without a socket it waits for the next.
    if (answer && this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(answer));
  }
}

async function chat(club, table, token, random) {
  for (let number = 0; !club.closing && !table.over; number++) {
    // Chat is not safe to send again.
    const said = await tryCall(club, token, `/games/${table.id}/chat`, { text: `No. ${number}` });
    if (said) table.chat.add(said.text);
    await sleep(random() * 400);
  }
}

/** Plays one game after another, until the club closes. */
export async function keepTable(club, order, random) {
  const guest = async () => (await call(club, null, "/guests", { name: "otter" })).token;
  const spectator = await guest();
  const people = [];
  for (const [seat, way] of order.seats.entries())
    if (!way.startsWith("bot:")) people.push({ seat, way, token: await guest() });
  const [host, ...others] = people;
  const seats = order.seats.map((way) => (way.startsWith("bot:") ? way : "open")).with(0, "me");

  while (!club.closing) {
    const { id } = await call(club, host.token, "/games", { ...order, seats, pace: "instant" });
    const table = { id, quick: order.clock === QUICK, chat: new Set(), viewers: [] };
    club.tables.push(table);
    for (const { token } of others) await call(club, token, `/games/${id}/join`, {});
    const playing = [...people, { seat: null, way: "socket", token: spectator }].map((person) => {
      const viewer = new Viewer(club, table, random, person.token, person.seat);
      table.viewers.push(viewer);
      return viewer[person.way]();
    });
    const game = Promise.all(playing).then(() => {
      table.over = true;
    });
    await Promise.all([game, chat(club, table, host.token, random)]);
  }
}
