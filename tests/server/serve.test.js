import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Client } from "../support/client.js";
import { eventually, parlor, Server, sqlite, tempFolder } from "../support/parlor.js";

test("a plain start mentions --lan, and is healthy", async (t) => {
  const server = await Server.start(t);
  await eventually(async () => (await new Client(server).get("//healthz")).status === 200);
  assert.match(server.output, /--lan/);
});

test("--lan prints the machine's address, and invitations carry it", async (t) => {
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  if (own.length === 0) return t.skip("this machine is on no network");
  const server = await Server.start(t, "--lan");
  const { id, invite } = await (await Client.guest(server, "otter")).create();
  const [, url, address] = /can join at (http:\/\/([\d.]+):\d+)/.exec(server.output);
  assert.ok(own.some((entry) => entry.address === address));
  assert.equal(invite, `${url}/t/${id}`);
});

test("--public-url goes into invitations, and counts as this site", async (t) => {
  const server = await Server.start(t, "--public-url", "https://Games.Example.org:443/");
  const Origin = "https://games.example.org";
  const { headers, body } = await new Client(server).post("/guests", { name: "otter" }, { Origin });
  assert.match(headers["set-cookie"][0], /; Secure$/);
  const { id, invite } = await new Client(server, body.token).create();
  assert.equal(invite, `${Origin}/t/${id}`);
});

test("the page is served from the binary, packed, cached and under a strict policy", async (t) => {
  const visitor = new Client(await Server.start(t));
  for (const path of ["//", "//t/anything", "//account", "//link"]) {
    const { text, headers } = await visitor.get(path);
    assert.match(text, /<title>Parlor/);
    assert.match(headers["content-security-policy"], /^default-src 'self';/);
  }
  const plain = await visitor.get("//assets/main.js");
  const packed = await visitor.get("//assets/main.js", { "Accept-Encoding": "br, gzip" });
  assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
  assert.equal(
    (await visitor.get("//assets/main.js", { "If-None-Match": plain.headers.etag })).status,
    304,
  );
  const head = await visitor.call("HEAD", "//assets/main.js");
  assert.deepEqual([head.text, Number(head.headers["content-length"])], ["", plain.bytes.length]);
});

test("a second server is refused the same file, and the same port", async (t) => {
  const server = await Server.start(t);
  const sameFile = parlor(["serve", "--db", server.db, "--port", "0"]);
  assert.equal(sameFile.status, 2);
  assert.match(sameFile.stderr, /parlor\.db: another Parlor server is using/);
  const samePort = parlor([
    "serve",
    "--db",
    join(tempFolder(), "other.db"),
    "--port",
    `${server.port}`,
  ]);
  assert.equal(samePort.status, 2);
  assert.match(samePort.stderr, /already in use.*--port/);
});

test("a file that is not this release's database is refused untouched", async (t) => {
  const newer = await Server.start(t);
  await newer.stop("SIGTERM");
  sqlite(newer.db, "PRAGMA user_version = 999");
  const foreign = join(tempFolder(), "recipes.db");
  sqlite(foreign, "CREATE TABLE recipe (name)");
  const letter = join(tempFolder(), "letter.txt");
  writeFileSync(letter, "A letter that is long enough to be mistaken for a header. ".repeat(9));

  for (const [db, cause] of [
    [newer.db, /newer Parlor/],
    [foreign, /another program's/],
    [letter, /not a database/],
  ]) {
    const before = readFileSync(db);
    for (const command of [["serve", "--port", "0"], ["check"]]) {
      const { status, stderr } = parlor([...command, "--db", db]);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
    assert.deepEqual(readFileSync(db), before);
  }
});

test("bad settings are refused by name, and without showing a password", () => {
  const db = join(tempFolder(), "parlor.db");
  for (const [flags, cause] of [
    [["--db", db, "--port", "70000"], /--port/],
    [["--db", db, "--public-url", "games.example.org/parlor"], /--public-url/],
    [["--db", join(db, "nested.db")], /cannot create the database/],
    [
      ["--db", "postgress://club:hunter2@localhost/parlor"],
      /^parlor: postgress:\/\/: [^@]*SQLite[^@]*$/,
    ],
  ]) {
    const { status, stderr } = parlor(["serve", ...flags]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
