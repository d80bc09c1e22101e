// A table whose seats are all played over the API, so that the benchmark decides when they move.
import { createHash } from "node:crypto";
import { Client } from "../../tests/support/client.js";
import { eventually } from "../../tests/support/wait.js";

export class Table {
  /** How many of the game's `unit` the API has played. */
  progress = 0;
  #picks = 0;
  #likelySeat = 0;

  static async start(server, game, seed) {
    const clients = [];
    for (let seat = 0; seat < game.seats; seat++)
      clients.push(await Client.guest(server, `player ${seat + 1}`));
    const { id } = await clients[0].create({
      game: game.name,
      seats: ["me", ...Array(game.seats - 1).fill("open")],
      options: game.options,
      pace: "instant",
      seed,
    });
    for (const client of clients.slice(1)) await client.post(`/games/${id}/join`);
    return Object.assign(new Table(), { game, seed, clients, id });
  }

  /** A random item, which depends only on the seed and on the number of earlier picks. */
  pick(items) {
    const hash = createHash("sha256")
      .update(`${this.seed} ${this.#picks++}`)
      .digest();
    return items[hash.readUInt32LE() % items.length];
  }

  /** Waits until a seat has a prompt. It gives no prompt once the game is over. */
  nextPrompt() {
    return eventually(async () => {
      for (let asked = 0; asked < this.clients.length; asked++) {
        const seat = this.#likelySeat;
        const { status, prompt } = (await this.clients[seat].get(`/games/${this.id}/prompt`)).body;
        if (prompt || status === "finished") return { seat, prompt };
        this.#likelySeat = (seat + 1) % this.clients.length;
      }
      return null;
    });
  }

  async #answer({ seat, prompt }) {
    const action = this.pick(this.game.likelyActions(prompt.actions));
    await this.clients[seat].act(this.id, prompt.id, action);
    if (this.game.isTurn(prompt.actions)) this.progress++;
  }

  async playUntil(stop) {
    for (;;) {
      const next = await this.nextPrompt();
      if (!next.prompt || stop(next.seat, next.prompt.actions)) return;
      await this.#answer(next);
    }
  }

  /** Plays up to an opponent's turn, and returns the function that takes it. */
  async prepareOpponent() {
    await this.playUntil((seat, actions) => seat !== 0 && this.game.isTurn(actions));
    const next = await this.nextPrompt();
    return () => this.#answer(next);
  }

  async finish() {
    if (this.clients.length === 2) await this.clients[1].command(this.id, "resign");
    await this.playUntil(() => false);
  }
}
