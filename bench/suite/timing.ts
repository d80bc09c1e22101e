import { stopwatch } from "../../tests/support/wait.js";
import type { Timing } from "./rows";

const MOST_RUNS = 25;

/** The first run often loads something, so only slow work gets fewer than three. */
const enoughMs = (runs: number) => (runs < 3 ? 1000 : 200);

/** Repeats short work, and returns the run with the median time. */
export async function median(run: () => Promise<Timing>): Promise<Timing> {
  const runs: Timing[] = [];
  const elapsed = stopwatch();
  do runs.push(await run());
  while (runs.length < MOST_RUNS && elapsed() < enoughMs(runs.length));
  runs.sort((a, b) => a.ms - b.ms);
  return runs[(runs.length - 1) >> 1] as Timing;
}

export async function timeOnce(work: () => Promise<unknown>): Promise<Timing> {
  const elapsed = stopwatch();
  await work();
  return { ms: elapsed() };
}

export const time = (work: () => Promise<unknown>): Promise<Timing> => median(() => timeOnce(work));
