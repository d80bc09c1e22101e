// A tournament, as its organiser drives it through the API.
import assert from "node:assert/strict";
import { register } from "./mail.js";

export class Event {
  /** `entrants` is a list of bodies, or how many names to make up. */
  static async create(server, order, entrants = []) {
    const organiser = server.organiser ?? (await register(server, "organiser"));
    server.organiser = organiser;
    const made = await organiser.post("/tournaments", {
      name: "Cup",
      game: "trid",
      format: "swiss",
      ...order,
    });
    assert.equal(made.status, 201, made.text);
    const event = Object.assign(new Event(), { organiser, id: made.body.id, entrants: [] });
    const bodies = Array.isArray(entrants)
      ? entrants
      : Array.from({ length: entrants }, (_, index) => ({ name: `P${index + 1}` }));
    for (const body of bodies) event.entrants.push((await event.ask("POST /entrants", body)).id);
    return event;
  }

  /** `route` is such as `POST /rounds`. */
  call(route, body, client = this.organiser) {
    const [method, path = ""] = route.split(" ");
    return client.call(method, `/tournaments/${this.id}${path}`, body);
  }

  /** The body of a request that must succeed. */
  async ask(route, body, client) {
    const answer = await this.call(route, body, client);
    assert.ok(answer.status < 300, `${route}: ${answer.text}`);
    return answer.body;
  }

  result(table, body, client) {
    return this.call(`PUT /tables/${table.id}/result`, body, client);
  }

  /** Pairs a round at real tables, and gives each table the scores that `scoresOf` returns. */
  async playRound(scoresOf) {
    const round = await this.ask("POST /rounds", { online: false });
    for (const table of round.tables)
      await this.ask(`PUT /tables/${table.id}/result`, { scores: scoresOf(table.entrants) });
    return round;
  }

  async standings() {
    return (await this.ask("GET /standings")).standings;
  }

  async table({ id }) {
    const { schedule, tables } = await this.ask("GET");
    return [...schedule.flatMap((round) => round.tables), ...tables].find(
      (table) => table.id === id,
    );
  }
}

/** Whoever entered first wins. */
export const earlierWins = ([one, other]) => (one < other ? [1, 0] : [0, 1]);
