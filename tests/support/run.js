// Usage: node run.js JOBS FILE...
// As `node --test`, which takes the number of files to run at once only from Node 21 on.
import { resolve } from "node:path";
import { run } from "node:test";
import { spec } from "node:test/reporters";

const [jobs, ...files] = process.argv.slice(2);
run({ files: files.map((file) => resolve(file)), concurrency: Number(jobs) })
  .on("test:fail", () => {
    process.exitCode = 1;
  })
  .pipe(new spec())
  .pipe(process.stdout);
