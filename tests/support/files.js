// The checkout's root, and temporary files that are removed when the test process ends.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "parlor-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder. `files` maps paths in it to their contents. */
export function tempFolder(files = {}, options = {}) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, options);
  }
  return folder;
}

export function tempFile(name, content) {
  return join(tempFolder({ [name]: content }), name);
}

/** A folder of shell scripts to put on the PATH. One with an empty body prints its command line. */
export function stubPrograms(bodies) {
  const scripts = Object.entries(bodies).map(([name, body]) => [
    name,
    `#!/bin/sh\n${body || `echo "${name} $*" >&2`}\n`,
  ]);
  return tempFolder(Object.fromEntries(scripts), { mode: 0o755 });
}
