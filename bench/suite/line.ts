// Timed exchanges on the line protocol. The tests' client polls, which would hide short times.
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Client } from "../../tests/support/client.js";
import { connectRaw } from "../../tests/support/hosting.js";
import { linePort } from "../../tests/support/line.js";
import { RUN } from "./servers";

export async function openLines(port: number) {
  const socket = (await connectRaw(RUN, port)).removeAllListeners("data").setNoDelay();
  const lines = createInterface(socket).on("error", () => {});
  const send = (line: string) => socket.write(`${line}\n`);
  /** Sends `first`, and then gives each line to `isLast` until that returns true. */
  const exchange = (first: string, isLast: (line: string) => boolean) =>
    new Promise<void>((resolve, reject) => {
      const stop = (settle: () => void) => {
        lines.removeAllListeners("line").removeAllListeners("close");
        settle();
      };
      lines.on("close", () => reject(new Error("the server has closed the connection")));
      lines.on("line", (line) => {
        if (/^ERROR|"Error@|"type":"error"/.test(line)) stop(() => reject(new Error(line)));
        else if (isLast(line)) stop(resolve);
      });
      send(first);
    });
  await once(lines, "line");
  return { send, exchange, close: () => socket.destroy() };
}

export const isOk = (line: string): boolean => line === "OK";

export async function logInByLine(client: Client) {
  const { name } = (await client.get("/me")).body.player;
  const lines = await openLines(await linePort(client.server));
  await lines.exchange(`LOGIN "${name}" ${client.token}`, isOk);
  return lines;
}
