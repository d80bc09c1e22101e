// The rows of the web app, which bench/page.js measures in Chromium.
import assert from "node:assert/strict";
import { jsonLines, PARLOR } from "../../tests/support/parlor.js";
import { output } from "./commands";
import type { Sample } from "./rows";
import { printRow } from "./table";

interface Figure {
  feature: string;
  input: "small" | "large";
  size: number | string;
  value: number;
  unit: string;
}

function sampleOf({ size, value, unit }: Figure): Sample {
  assert.equal(unit, "ms");
  const [count, ...words] = `${size}`.split(" ");
  return { ms: value, size: { count: Number(count), unit: words.join(" ") } };
}

export async function printPageRows(): Promise<void> {
  const figures: Figure[] = jsonLines(await output("node", ["bench/page.js", "--parlor", PARLOR]));
  for (const feature of new Set(figures.map((one) => one.feature))) {
    const [small, large] = ["small", "large"].map((input) =>
      figures.find((one) => one.feature === feature && one.input === input),
    );
    printRow(
      { feature, via: "page", jobGrows: false },
      [small, large].map((one) => one && sampleOf(one)),
    );
  }
}
