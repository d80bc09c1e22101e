// Runs and times programs. One that fails makes its row fail.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { tempFile } from "../../tests/support/files.js";
import { PARLOR } from "../../tests/support/parlor.js";
import type { Timing } from "./rows";
import { median, timeOnce } from "./timing";

export async function output(program: string, args: string[], input = ""): Promise<string> {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });
  running.child.stdin?.on("error", () => {}).end(input);
  return (await running).stdout;
}

const usage = tempFile("usage", "");

/** For a command that cannot be repeated. GNU time measures its memory. */
export async function timeCommandOnce(
  args: string[],
  input = "",
): Promise<Timing & { stdout: string }> {
  let stdout = "";
  const { ms } = await timeOnce(async () => {
    stdout = await output("time", ["-f", "%M", "-o", usage, PARLOR, ...args], input);
  });
  return { ms, mib: Number(readFileSync(usage, "utf8")) / 1024, stdout };
}

export const timeCommand = (args: string[], input = ""): Promise<Timing> =>
  median(() => timeCommandOnce(args, input));
