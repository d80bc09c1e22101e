// A client of the line protocol.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { fold } from "./client.js";
import { eventually } from "./parlor.js";

export const LINE_FLAGS = ["--line-port", "0"];

export function linePort(server) {
  return eventually(
    () => [...server.output.matchAll(/line protocol is on port (\d+)/g)].at(-1)?.[1],
  );
}

export class Line {
  lines = [];
  #read = 0;

  static async open(test, server) {
    const line = new Line();
    line.socket = connect(await linePort(server), "127.0.0.1");
    test.after(() => line.socket.destroy());
    createInterface(line.socket)
      .on("line", (text) => line.lines.push(text))
      .on("error", () => {});
    line.socket.on("error", () => {});
    await once(line.socket, "connect");
    line.greeting = await line.next();
    return line;
  }

  /** Opens a connection that is logged in as a new test player. */
  static async logIn(test, server) {
    const line = await Line.open(test, server);
    line.login = (await line.askOk("CREATE TESTPLAYER"))[1];
    line.name = line.login.split(" ")[1];
    await line.askOk(line.login);
    return line;
  }

  async next() {
    await eventually(() => this.#read < this.lines.length, "another line");
    return this.lines[this.#read++];
  }

  send(line) {
    this.socket.write(`${typeof line === "string" ? line : JSON.stringify(line)}\r\n`);
  }

  /** The answer to a lobby command, including its OK or ERROR. */
  async ask(command) {
    this.#read = this.lines.length;
    this.send(command);
    const answer = [await this.next()];
    while (!/^(OK$|ERROR)/.test(answer.at(-1))) answer.push(await this.next());
    return answer;
  }

  /** The answer to a command that must succeed, without its OK. */
  async askOk(command) {
    const answer = await this.ask(command);
    assert.equal(answer.pop(), "OK", command);
    return answer;
  }

  get events() {
    return this.lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  }

  get view() {
    return fold(this.events);
  }

  /** Waits for a fact that matches, and returns it. */
  waitForFact(fact) {
    return eventually(
      () => this.view.find((known) => fact === known || fact.test?.(known)),
      `${fact}`,
    );
  }
}
