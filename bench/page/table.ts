// A table whose seats are all played over the API, so that the benchmark decides when they move.
import { Client } from "../../tests/support/client.js";
import type { Server } from "../../tests/support/parlor.js";
import { eventually } from "../../tests/support/wait.js";
import { Dice } from "../suite/dice";
import type { Game } from "./games";

const SEED = "page";

interface Waiting {
  seat: number;
  /** It is null once the game is over. */
  prompt: { id: number; actions: string[] } | null;
}

export class Table {
  /** How many of the game's `unit` the API has played. */
  progress = 0;
  readonly dice = new Dice(SEED);
  #likelySeat = 0;

  private constructor(
    readonly game: Game,
    readonly id: string,
    readonly clients: Client[],
  ) {}

  static async start(server: Server, game: Game): Promise<Table> {
    const host: Client = await Client.guest(server, "player 1");
    const { id } = await host.create({
      game: game.name,
      seats: ["me", ...Array(game.seats - 1).fill("open")],
      options: game.options,
      pace: "instant",
      seed: SEED,
    });
    const clients = [host];
    while (clients.length < game.seats) {
      const client: Client = await Client.guest(server, `player ${clients.length + 1}`);
      await client.post(`/games/${id}/join`);
      clients.push(client);
    }
    return new Table(game, id, clients);
  }

  clientAt(seat: number): Client {
    return this.clients[seat] as Client;
  }

  /** Waits until a seat has a prompt, or the game is over. */
  nextPrompt(): Promise<Waiting> {
    return eventually(async () => {
      for (let asked = 0; asked < this.clients.length; asked++) {
        const seat = this.#likelySeat;
        const { status, prompt } = (await this.clientAt(seat).get(`/games/${this.id}/prompt`)).body;
        if (prompt || status === "finished") return { seat, prompt };
        this.#likelySeat = (seat + 1) % this.clients.length;
      }
      return null;
    });
  }

  async #answer({ seat, prompt }: Waiting): Promise<void> {
    if (!prompt) throw new Error("the game ended too soon");
    const action = this.dice.pick(this.game.likelyActions(prompt.actions));
    await this.clientAt(seat).act(this.id, prompt.id, action);
    if (this.game.isTurn(prompt.actions)) this.progress++;
  }

  async playUntil(stop: (seat: number, actions: string[]) => boolean): Promise<void> {
    for (;;) {
      const next = await this.nextPrompt();
      if (!next.prompt || stop(next.seat, next.prompt.actions)) return;
      await this.#answer(next);
    }
  }

  /** Plays up to an opponent's turn, and returns the function that takes it. */
  async prepareOpponent(): Promise<() => Promise<void>> {
    await this.playUntil((seat, actions) => seat !== 0 && this.game.isTurn(actions));
    const next = await this.nextPrompt();
    return () => this.#answer(next);
  }

  async finish(): Promise<void> {
    if (this.clients.length === 2) await this.clientAt(1).command(this.id, "resign");
    await this.playUntil(() => false);
  }
}
