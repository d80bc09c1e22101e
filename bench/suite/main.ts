// Runs the rows that match the argument. scripts/bench starts it, with the program in PARLOR.
import "../features";
import { GAMES } from "../page/games";
import { printPageRows } from "../page/rows";
import { type Row, rows, type Sample } from "./rows";
import { stopServers } from "./servers";
import { printHeadings, printLine, printRow } from "./table";

async function measureAndPrint(row: Row): Promise<void> {
  const samples: Sample[] = [];
  for (const scale of row.scales) samples.push(await row.measure(scale));
  printRow(row, samples);
}

const pattern = new RegExp(process.argv[2] ?? "", "i");
const chosen = [
  ...rows.map((row) => ({ ...row, run: () => measureAndPrint(row) })),
  ...GAMES.map((game) => ({ feature: game.name, via: "page", run: () => printPageRows(game) })),
].filter(({ feature, via }) => pattern.test(`${feature} ${via}`));

if (chosen.length === 0) {
  console.error(`No row matches ${pattern.source}`);
  process.exit(2);
}
// The handlers of `exit` stop PostgreSQL and remove the inputs.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

printHeadings();
for (const { feature, via, run } of chosen) {
  try {
    await run();
  } catch (error) {
    printLine([feature, via, "failed"]);
    console.error(error);
    process.exitCode = 1;
  }
}
await stopServers();
process.exit();
