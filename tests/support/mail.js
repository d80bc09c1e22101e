// A real mail server on the loopback, and players who read their mail.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client } from "./client.js";
import { eventually, jsonLines, KILL_IF_HUNG, parlor, ROOT, Server } from "./parlor.js";
import { reservePort } from "./ports.js";

export const PASSWORD = "under the bridge";

export class MailServer {
  mails = [];
  /** The credentials that it was sent. */
  logins = [];
  /** The commands whose answers `--hold` has delayed. */
  held = [];
  #read = 0;

  /** `flags` are those of smtp_server.py. */
  static async start(test, ...flags) {
    const smtp = new MailServer();
    smtp.port = await reservePort();
    test.after(() => smtp.stop());
    await smtp.launch(...flags);
    return smtp;
  }

  /** After a stop, this starts it again on the same port. */
  async launch(...flags) {
    const script = join(ROOT, "tests/support/smtp_server.py");
    // Debian's aiosmtpd is not on the path of any other Python.
    this.process = spawn("/usr/bin/python3", [script, "--port", this.port, ...flags], {
      stdio: ["ignore", "pipe", "ignore"],
      ...KILL_IF_HUNG,
    });
    this.exit = once(this.process, "close");
    let isListening = false;
    createInterface(this.process.stdout).on("line", (line) => {
      const report = JSON.parse(line);
      if (report.port) isListening = true;
      if (report.login) this.logins.push(report.login);
      if (report.held) this.held.push(report.held);
      if (report.body) this.mails.push(report);
    });
    await eventually(() => isListening, "the mail server's start");
  }

  /** From now on it answers the commands that `--hold` delays. */
  release() {
    this.process.kill("SIGUSR1");
  }

  stop() {
    this.process.kill();
    return this.exit;
  }

  /** The first mail that has not been read, with its first link and that link's code. */
  async next() {
    const mail = await eventually(() => this.mails[this.#read], "another mail");
    this.#read++;
    const [link, code] = /^http\S+#(\w+)$/m.exec(mail.body);
    return { ...mail, link, code };
  }

  /** Starts a Parlor server that sends its mail here. */
  serve(test, { at = "smtp://127.0.0.1", flags = [] } = {}) {
    const relay = ["--smtp", `${at}:${this.port}`, "--mail-from", "parlor@club.example"];
    return Server.start(test, ...relay, ...flags);
  }

  /** Gives a client's account a confirmed address. */
  async confirm(client, email) {
    await proposeAddress(client, email);
    const { code } = await this.next();
    assert.equal((await client.post("/email/confirm", { code })).status, 200);
  }
}

export async function signIn(server, route, name, password = PASSWORD) {
  const { status, body } = await new Client(server).post(route, { name, password });
  assert.equal(status, 201, body.message);
  return Object.assign(new Client(server, body.token), body.player);
}

export const register = (server, name) => signIn(server, "/accounts", name);
export const logIn = (server, name, password) => signIn(server, "/sessions", name, password);

export function proposeAddress(client, email, headers) {
  return client.call("PUT", "/me/email", { email, password: PASSWORD }, headers);
}

/** Waits until `holds` is true of the last mail that `parlor mail` lists, and returns the list. */
export function waitForOutbox(server, holds) {
  return eventually(() => {
    const { status, stdout } = parlor(["mail", "--db", server.db, "--json"]);
    const letters = jsonLines(stdout);
    return letters.length > 0 && holds(letters.at(-1)) && { status, letters };
  }, `${holds}`);
}
