// Prints the table a line at a time, since a whole run takes minutes.
import type { Sample, Size } from "./rows";

const COLUMNS: [heading: string, width: number][] = [
  ["Feature", -44],
  ["Interface", -20],
  ["Usual", 7],
  ["Large", 7],
  ["", -11],
  ["Time", 9],
  ["Time", 9],
  ["MiB", 4],
  ["MiB", 4],
  ["Time grew", 9],
  ["Job grew", 8],
];

/** Times vary from run to run, so a row is marked only beyond both of these. */
const MARKED_FACTOR = 2;
const MARKED_MS = 2;

export function printLine(cells: string[]): void {
  const padded = cells.map((cell, column) => {
    const width = COLUMNS[column]?.[1] ?? 0;
    return width < 0 ? cell.padEnd(-width) : cell.padStart(width);
  });
  console.log(padded.join("  ").trimEnd());
}

export function printHeadings(): void {
  printLine(COLUMNS.map(([heading]) => heading));
}

const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 2 });

const count = (size?: Size): string => size?.count.toLocaleString("en") ?? "";
const time = (sample?: Sample): string => (sample ? `${figure(sample.ms)} ms` : "");
const memory = (sample?: Sample): string => sample?.mib?.toFixed() ?? "";

function growth(usual: Sample, large: Sample, jobGrows: boolean): string[] {
  const job = jobGrows && usual.size && large.size ? large.size.count / usual.size.count : 1;
  const expected = usual.ms * job;
  const isMarked = large.ms > expected * MARKED_FACTOR && large.ms > expected + MARKED_MS;
  return [`${(large.ms / usual.ms).toFixed(1)}x`, `${job.toFixed(1)}x`, isMarked ? "!" : ""];
}

export function printRow(
  { feature, via, jobGrows }: { feature: string; via: string; jobGrows: boolean },
  [usual, large]: (Sample | undefined)[],
): void {
  printLine([
    ...[feature, via, count(usual?.size), count(large?.size), (usual ?? large)?.size?.unit ?? ""],
    ...[time(usual), time(large), memory(usual), memory(large)],
    ...(usual && large ? growth(usual, large, jobGrows) : []),
  ]);
}
