// The manual names what the program has, and nothing else.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { blocksOf, codeIn, PAGES, proseOf, rowsOf, textOf } from "../support/docs.js";
import { METRICS_FLAGS, metricsClient } from "../support/hosting.js";
import { parlor, ROOT, Server } from "../support/parlor.js";

const COMMANDS = "docs/commands.md";

const all = (text, pattern) => [...text.matchAll(pattern)].map(([whole, part]) => part ?? whole);
const flagsIn = (text) => all(text, /(?<![\w-])--[a-z][a-z-]*/g);
/** The code in one column of those tables that have it. */
const column = (rows, heading) => rows.flatMap((row) => codeIn(row[heading] ?? ""));

function assertSame(documented, real, what) {
  const beyond = (these, those) => [...new Set(these)].filter((name) => !those.includes(name));
  assert.deepEqual(
    { what, undocumented: beyond(real, documented), unreal: beyond(documented, real) },
    { what, undocumented: [], unreal: [] },
  );
}

/** The help of each command that has no commands under it, by its words. */
function helpsUnder(words) {
  const { stdout } = parlor([...words, "--help"]);
  const under = all(stdout.split("Subcommands:")[1]?.split("\n\n")[0] ?? "", /^ {2}(\S+)/gm);
  if (under.length === 0) return [[words.join(" "), stdout]];
  return under.flatMap((word) => helpsUnder([...words, word]));
}

const helps = new Map(helpsUnder([]));
const flagsOf = (command) => all(helps.get(command), /^ {2}(--[a-z-]+)/gm);
const commandOf = (text) => [...helps.keys()].find((name) => `${text} `.startsWith(`${name} `));

/** As GitHub makes them. */
function anchorsOf(page) {
  return all(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`]+`/g, "");
  return [...all(prose, /\]\(([^)\s]+)\)/g), ...all(prose, /\b(?:src|srcset|href)="([^"]+)"/g)]
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => link.split("#"))
    .map(([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));
}

test("each link of the manual leads to a file, and to a heading in it", () => {
  const leads = ({ file, anchor }) =>
    existsSync(join(ROOT, file)) && (!anchor || anchorsOf(file).includes(anchor));
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, ...link })));
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter((link) => !leads(link)),
    [],
  );
});

test("links lead from the README to every page", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    for (const { file } of linksOf(page)) if (PAGES.includes(file)) reached.add(file);
  }
  assertSame([...reached], PAGES, "pages");
});

test("the page of commands has each command with its own flags", () => {
  const rows = rowsOf(COMMANDS);
  const forms = column(rows, "Command");
  assertSame(
    ["serve", ...forms.map((form) => commandOf(form) ?? form)],
    [...helps.keys()],
    "names",
  );
  for (const command of helps.keys()) {
    const own = forms.filter((form) => commandOf(form) === command);
    const flags = flagsIn([...own, ...column(rows, `Flags of \`${command}\``)].join(" "));
    // The page says this once, at its top.
    if (flags.includes("--db") && command !== "arena") flags.push("--config", "--encoding");
    assertSame(flags, flagsOf(command), command);
  }
});

test("the page of commands has the defaults of serve", () => {
  const defaults = [...helps.get("serve").matchAll(/^ {2}(--[a-z-]+) [A-Z]+=(\S+)/gm)];
  assert.ok(defaults.length > 5);
  const heading = "Flags of `serve`";
  const rows = rowsOf(COMMANDS, "serve");
  for (const [, flag, value] of defaults) {
    const row = rows.find((cells) => flagsIn(cells[heading]).includes(flag));
    const stated = row.Default.split(", ")[flagsIn(row[heading]).indexOf(flag)];
    assert.equal(stated, `\`${value}\``, flag);
  }
});

test("wherever the manual gives a command, it has those flags", () => {
  const lines = PAGES.flatMap((page) => [
    ...codeIn(proseOf(page)),
    ...blocksOf(page)
      .filter(({ language }) => language === "sh")
      .flatMap(({ text }) => text.replaceAll("\\\n", "").split("\n")),
  ]);
  const given = lines.flatMap((line) => all(line, /^(?:sudo )?parlor(?:-admin)? ([a-z][^|#]*)/g));
  assert.ok(given.length > 20);
  for (const line of given) {
    const command = commandOf(line) ?? assert.fail(`there is no command: ${line}`);
    for (const flag of flagsIn(line))
      assert.ok(["--help", ...flagsOf(command)].includes(flag), `${flag} in ${line}`);
  }
});

test("the manual has each route of the API", async (t) => {
  const { paths } = (await new Client(await Server.start(t)).get("/openapi.json")).body;
  const shape = (route) => route.replace(/\?.*/, "").replace(/\/(\{\w+\}|[A-Z]+)/g, "/*");
  const real = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const documented = codeIn(proseOf("docs/api.md")).filter((code) => /^[A-Z]+ \//.test(code));
  assertSame(documented.map(shape), real.map(shape), "routes");
});

test("the manual has each code of an error", () => {
  const documented = column(rowsOf("docs/api.md", "Errors"), "Codes");
  assertSame(documented, all(textOf("src/base/refusal.cpp"), /return "(\w+)"/g), "codes");
});

test("each game's page has its options, with their defaults and presets", async (t) => {
  const { games } = (await new Client(await Server.start(t)).get("/rules")).body;
  for (const { name, options, implied } of games) {
    const rows = rowsOf(`docs/${name}.md`, "Options");
    const usual = Object.fromEntries(options.map((option) => [option.name, option.default]));
    delete usual.preset;
    assertSame(column(rows, "Option"), Object.keys(usual), name);
    for (const row of rows) {
      let stated = "";
      // The columns between the name and the meaning. An empty cell is as on its left.
      for (const [heading, cell] of Object.entries(row).slice(1, -1)) {
        stated = cell.replaceAll("`", "") || stated;
        const preset = implied.find((values) => `\`${values.preset}\`` === heading);
        const values = codeIn(row.Option).map((option) => preset?.options[option] ?? usual[option]);
        assert.equal(stated, values.filter((value) => value !== "").join(", "), row.Option);
      }
    }
  }
});

test("the manual has each metric, and the name of each limit", async (t) => {
  const server = await Server.start(t, ...METRICS_FLAGS);
  await new Client(server).get("/rules");
  const { text } = await (await metricsClient(server)).get("//metrics");
  const metrics = column(rowsOf("docs/maintenance.md", "Metrics"), "Metric");
  assertSame(metrics, all(text, /^# TYPE (\w+)/gm), "metrics");
  const limits = column(rowsOf("docs/limits.md"), "Name");
  assertSame(limits, all(text, /limit="(\w+)"/g), "limits");
});
