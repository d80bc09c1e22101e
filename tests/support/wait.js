// How tests wait. They wait for a condition, so that a busy machine only makes them slower.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** The limit on any one wait, in milliseconds. It is there to turn a hang into a failure. */
export const TIMEOUT = 1000 * Number(process.env.PARLOR_TEST_TIMEOUT ?? 300);

/** By how many milliseconds servers and pages are held up on purpose, to find races in tests. */
export const LAG = Number(process.env.PARLOR_TEST_LAG ?? 0);

/** Waits until `probe` returns something truthy, and returns that. */
export async function eventually(probe, what = `${probe}`) {
  const start = performance.now();
  for (;;) {
    const waited = performance.now() - start;
    const found = await probe();
    if (found) return found;
    assert.ok(waited < TIMEOUT, `never happened: ${what}`);
    // Many probes start a process, so a long wait probes less often, and so does a slow probe.
    const probed = performance.now() - start - waited;
    await sleep(Math.min(2 + waited / 8 + probed, 500));
  }
}

/** Returns a function that gives the milliseconds since this call. */
export function stopwatch() {
  const start = performance.now();
  return () => performance.now() - start;
}

/**
 * For a test that has to act within one of the program's own fixed time limits. An attempt that
 * fails after it has overrun the limit proves nothing, and is repeated, up to five times in all.
 * An attempt that fails in time fails the test.
 */
export async function retryIfSlowerThan(limit, attempt) {
  for (let retries = 0; ; retries++) {
    const elapsed = stopwatch();
    try {
      return await attempt(retries);
    } catch (error) {
      if (elapsed() < limit || retries === 4) throw error;
    }
  }
}
