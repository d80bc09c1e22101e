// Starts the server and kills it, while people play.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, PARLOR, SANITIZER_REPORT } from "../../../tests/support/parlor.js";
import { TIMEOUT } from "../../../tests/support/wait.js";
import { keepTable, ORDERS } from "./people.js";

/** Numbers from 0 to 1. */
function seeded(seed) {
  let drawn = 0;
  return () => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32LE() / 2 ** 32;
}

/** What the people share: where the server is just now, and what they were told. */
class Club {
  /** Null while the server is down. */
  address = null;
  /** Nothing new is begun. */
  closing = false;
  /** Nothing is tried again either. */
  closed = false;
  tables = [];
  counts = { kills: 0, kills_in_start_up: 0, acknowledged: 0, sent_again: 0 };
  #moment = 0;

  /** Puts what the people do in order. */
  moment() {
    return ++this.#moment;
  }

  start(db) {
    const server = spawn(PARLOR, ["serve", "--no-rate-limit", "--port", "0", "--db", db]);
    const exit = once(server, "close");
    let output = "";
    server.stderr.on("data", (text) => {
      output += text;
    });
    server.stdout.on("data", (text) => {
      output += text;
      if (!server.killed) this.address = /Parlor is at http:\/\/(\S+)\n/.exec(output)?.[1];
    });
    this.stop = (signal) => {
      this.address = null;
      server.kill(signal);
      return this.ended;
    };
    /** Rejects unless it ends as it was told to, and with no sanitizer's report. */
    this.ended = exit.then(([status, signal]) => {
      const asTold = server.killed && (signal === "SIGKILL" || status === 0);
      if (!asTold || SANITIZER_REPORT.test(output))
        throw new Error(`the server ended with ${signal ?? status}: ${output}`);
    });
  }
}

/** Gives the `tables`, each with what was told about it, and some `counts`. */
export async function playAndKill({ db, kills, seed }) {
  const club = new Club();
  const random = seeded(seed);
  const people = Promise.all(
    ORDERS.map((order, index) => keepTable(club, order, seeded(`${seed}/${index}`))),
  );
  const watching = (step) => Promise.race([step, people, club.ended]);
  const playResumes = () => {
    const before = club.counts.acknowledged;
    return watching(eventually(() => club.closing || club.counts.acknowledged > before, "a move"));
  };

  try {
    let startUp = 100;
    for (let kill = 0; kill < kills; kill++) {
      const began = performance.now();
      club.start(db);
      if (kill % 5 === 0) {
        // From the program's first instruction until its tables are loaded again.
        await watching(sleep(random() * startUp));
        club.counts.kills_in_start_up++;
      } else {
        await playResumes();
        startUp = performance.now() - began;
        // A few lives are long enough for a clock to run out.
        await watching(sleep(kill % 20 === 19 ? 2000 : random() * 500));
      }
      await club.stop("SIGKILL");
      club.counts.kills++;
    }

    club.start(db);
    await playResumes();
    club.closing = true;
    await watching(
      sleep(TIMEOUT, null, { ref: false }).then(() => {
        throw new Error("what was in flight is never answered");
      }),
    );
    await club.stop("SIGTERM");
    return club;
  } finally {
    club.closing = club.closed = true;
    await club.stop("SIGKILL");
  }
}
