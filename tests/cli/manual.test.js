// Runs the manual's commands as they are written, except for the ports.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { blocksOf, PAGES } from "../support/docs.js";
import { launch } from "../support/hosting.js";
import { LINE_FLAGS, linePort } from "../support/line.js";
import { MailServer } from "../support/mail.js";
import { PARLOR, parlor, ROOT, Server, tempFolder } from "../support/parlor.js";
import { TIMEOUT } from "../support/wait.js";

/** The `sh` blocks that are run, by how they begin, with what they must print. */
const PRINTS = {
  "api=http": /^\{"type":"ok","prompt":1\}.*"prompt":\{"id":2,/s,
  "python3 examples/http_bot.py": /^Watch at http.*"place": 1/s,
  "python3 examples/line_client.py": /^GAME NAME=.*\nNormal bot (win|lose|draw) \d+\n$/s,
  "parlor arena carcassonne": /10 games.*normal.*arena_bot/s,
  "parlor arena trid --bot master@": /^SPRT: master@3000nodes leads by 100 Elo/m,
  "strong='parlor bot": /4 games.*cmd:parlor bot/s,
  "bots=()": /(handed-in\/\w+\.py.*){3}/s,
  "parlor review": /opening.txt: action 3, White.*Games reviewed: 1 now/s,
  "parlor import": /^opening.txt: .* \w{16}\n1 imported/,
  "parlor enrol": /Parlor is at/,
  "export PARLOR_SMTP_USER": /Links in mail lead to https:\/\/games\.example\.org/,
};

/** The commands that are not run here, by the reason. A block may have only these, or none. */
const LEFT_OUT = {
  "it builds or tests the checkout":
    /^(scripts\/|cmake |ctest |build\/|node (--test|tests\/)|export PATH=|PYTHONPATH=)/,
  "it changes the system; tests/scripts installs into a folder": /^sudo|^curl \S+healthz$/,
  "tests/server/postgres.test.js runs it on a server of its own": /^parlor .*postgres:\/\//,
  "it needs the Python package, and tests/python runs its like":
    /^(python3 -m venv|pip |python examples\/train|bot='cmd:python )|\$bot"/,
  "it is a benchmark": /^(npm ci --prefix bench|peer=)|--bot "\$peer"/,
};

const commandsOf = (text) => text.replaceAll("\\\n", "").trim().split(/\n\s*/);
const isLeftOut = (command) => Object.values(LEFT_OUT).some((pattern) => pattern.test(command));

/** A `console` block has commands after `$ `, and exactly what they print. */
function scriptOf({ language, text }) {
  if (language === "sh") return text;
  return text.replace(/^(?!\$ ).*\n/gm, "").replace(/^\$ /gm, "");
}

function blocksToRun(page) {
  return blocksOf(page)
    .filter(({ language }) => language === "sh" || language === "console")
    .filter((block) => !commandsOf(scriptOf(block)).every(isLeftOut));
}

const beginningOf = ({ text }) => Object.keys(PRINTS).find((words) => text.startsWith(words));
const isExpected = (block) =>
  (block.language === "console" || beginningOf(block)) &&
  !commandsOf(scriptOf(block)).some(isLeftOut);

/** A folder with the files that the manual supposes its reader to have. */
function readersFolder() {
  const folder = tempFolder();
  symlinkSync(join(ROOT, "examples"), join(folder, "examples"));
  writeFileSync(join(folder, "class-7b.csv"), "First name;Last name\nRiver;Otter\nGrey;Heron\n");
  mkdirSync(join(folder, "handed-in"));
  for (const name of ["heron", "otter", "vole"])
    copyFileSync(join(ROOT, "examples/arena_bot.py"), join(folder, `handed-in/${name}.py`));
  const [record] = blocksOf("docs/records.md");
  assert.equal(parlor(["import", "--db", join(folder, "parlor.db"), "-"], record.text).status, 0);
  return folder;
}

/** Replaces the servers that a script names with ones that this test starts. */
async function withTestServers(t, script) {
  if (script.includes("mail.example.org"))
    return script.replace("mail.example.org", `127.0.0.1:${(await MailServer.start(t)).port}`);
  if (!script.includes("127.0.0.1")) return script;
  const server = await Server.start(t, ...LINE_FLAGS);
  const ports = { 8080: server.port, 5000: await linePort(server) };
  return script.replace(/\b(8080|5000)\b/g, (port) => ports[port]);
}

async function outputOf(t, script, cwd) {
  const PATH = `${dirname(PARLOR)}:${process.env.PATH}`;
  const options = { cwd, env: { ...process.env, PATH, PARLOR_PORT: "0" }, timeout: TIMEOUT };
  const served = script.replace(/^parlor serve/m, "exec $&");
  // With a socket as its input, as Node gives it, Bash would read the user's start-up files.
  const args = ["--norc", "-euo", "pipefail", "-c", served];
  if (served !== script) {
    const server = await launch(t, "bash", args, options);
    await server.stop();
    return server.output;
  }
  const { stdout, stderr } = await promisify(execFile)("bash", args, options);
  assert.equal(stderr, "");
  return stdout;
}

test("each block of commands is run here, or left out for a reason", () => {
  const blocks = PAGES.flatMap(blocksToRun);
  assert.deepEqual(
    blocks.filter((block) => !isExpected(block)),
    [],
  );
  assert.deepEqual(
    blocks.flatMap((one) => beginningOf(one) ?? []).sort(),
    Object.keys(PRINTS).sort(),
  );
  const isDisguised = ({ language, text }) =>
    /^(|bash|shell)$/.test(language) || (language !== "console" && text.startsWith("$ "));
  assert.deepEqual(PAGES.flatMap(blocksOf).filter(isDisguised), []);
});

for (const page of PAGES) {
  const blocks = blocksToRun(page).filter(isExpected);
  if (blocks.length === 0) continue;
  test(`the commands of ${page} do what it says`, async (t) => {
    const folder = readersFolder();
    for (const block of blocks) {
      const output = await outputOf(t, await withTestServers(t, scriptOf(block)), folder);
      if (block.language === "sh") assert.match(output, PRINTS[beginningOf(block)]);
      else assert.equal(output, block.text.replace(/^\$ .*\n/gm, ""));
    }
  });
}

test("the manual's records verify", () => {
  const records = blocksOf("docs/records.md");
  assert.ok(records.length >= 3);
  for (const { text } of records) {
    const { status, stderr } = parlor(["verify", "-"], text);
    assert.equal(status, 0, stderr);
  }
});

test("the manual's settings start a server", async (t) => {
  const settings = PAGES.flatMap(blocksOf).filter(({ language }) => language === "ini");
  assert.ok(settings.length >= 2);
  for (const { text } of settings) {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "parlor.conf"), text);
    await launch(t, PARLOR, ["serve", "--port", "0", "--config", "parlor.conf"], { cwd });
  }
});
