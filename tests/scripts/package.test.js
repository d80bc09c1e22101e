// What is installed, and what is in the Debian package. Both go into temporary folders alone.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { stubPrograms } from "../support/files.js";
import { launch } from "../support/hosting.js";
import { PARLOR, ROOT, tempFolder } from "../support/parlor.js";

const BUILD = dirname(PARLOR);
const UNIT = "lib/systemd/system/parlor.service";
const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });
const has = (command) => !spawnSync(command, ["--version"]).error;

/** An environment in which these stubs come before the real programs. */
const envWithStubs = (programs) => ({ PATH: `${stubPrograms(programs)}:${process.env.PATH}` });

async function assertServes(t, prefix, ...flags) {
  const program = join(prefix, "bin/parlor");
  assert.ok(!readFileSync(program).includes(join(ROOT, "web")));
  const options = { cwd: tempFolder(), env: {} };
  const server = await launch(t, program, ["serve", "--port", "0", ...flags], options);
  const otter = await Client.guest(server, "otter");
  const assets = (await otter.get("//")).text.match(/\/assets\/[\w.-]+/g);
  assert.ok(assets.includes("/assets/main.js"));
  for (const asset of assets) assert.equal((await otter.get(`/${asset}`)).status, 200, asset);
  await otter.create();
  assert.ok(existsSync(join(prefix, "share/doc/parlor/docs/hosting.md")));
}

test("cmake --install gives a program that serves the page, and a unit that names it", async (t) => {
  const prefix = tempFolder();
  run("cmake", "--install", BUILD, "--prefix", prefix);
  const installed = readFileSync(join(BUILD, "install_manifest.txt"), "utf8").split("\n");
  assert.deepEqual(
    installed.filter((file) => !file.startsWith(prefix)),
    [],
  );
  await assertServes(t, prefix);
  assert.ok(
    readFileSync(join(prefix, UNIT), "utf8").includes(`ExecStart=${prefix}/bin/parlor serve`),
  );
  await t.test("systemd finds no fault in the unit", { skip: !has("systemd-analyze") }, () => {
    const { status, stderr } = spawnSync("systemd-analyze", ["verify", join(prefix, UNIT)], {
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /parlor/);
  });
});

test("the Debian package", { skip: !has("dpkg") && "no dpkg" }, async (t) => {
  const [made, root] = [tempFolder(), tempFolder()];
  run("cpack", "--config", join(BUILD, "CPackConfig.cmake"), "-B", made);
  const deb = join(
    made,
    readdirSync(made).find((name) => /^parlor_.*\.deb$/.test(name)),
  );
  run("dpkg-deb", "--raw-extract", deb, root);
  const config = join(root, "etc/parlor/parlor.conf");
  const state = join(root, "var/lib/parlor");
  const moved = (file) =>
    readFileSync(file, "utf8").replace(/\/(var\/lib|etc\/parlor|run\/systemd)/g, `${root}$&`);

  await t.test("names its libraries and its settings", () => {
    assert.match(run("dpkg-deb", "--field", deb, "Depends"), /libsodium.*libsqlite3/);
    assert.equal(run("dpkg-deb", "--info", deb, "conffiles"), "/etc/parlor/parlor.conf\n");
    assert.match(readFileSync(join(root, "usr", UNIT), "utf8"), /^ExecStart=\/usr\/bin\/parlor /m);
  });

  await t.test("serves the page, and lets the operator at the service's database", async (t) => {
    mkdirSync(state, { recursive: true });
    writeFileSync(config, moved(config));
    await assertServes(t, join(root, "usr"), "--config", config);
    const admin = (user) =>
      spawnSync(join(root, "usr/bin/parlor-admin"), ["players"], {
        env: { ...envWithStubs({ id: `echo ${user}`, setpriv: "" }), PARLOR_CONFIG: config },
        encoding: "utf8",
      });
    assert.match(admin("parlor").stdout, /otter/);
    assert.match(admin("root").stderr, /^setpriv --reuid parlor .*bin\/parlor players/);
    assert.match(admin("newt").stderr, /sudo/);
  });

  await t.test("calls systemd only where it runs, and is purged without its games", () => {
    const quiet = "adduser chgrp systemctl deb-systemd-helper deb-systemd-invoke".split(" ");
    const env = envWithStubs({
      getent: "exit 2",
      ...Object.fromEntries(quiet.map((name) => [name, ""])),
    });
    const script = (name, ...args) => {
      const text = `exec 2>&1\n${moved(join(root, "DEBIAN", name))}`;
      return execFileSync("sh", ["-c", text, name, ...args], { env, encoding: "utf8" });
    };
    const life = () =>
      script("postinst", "configure") + script("prerm", "remove") + script("postrm", "purge");
    const without = life();
    assert.match(without, /adduser .*--system.*helper enable.*games and players are kept/s);
    assert.doesNotMatch(without, /systemctl|invoke/);
    mkdirSync(join(root, "run/systemd/system"), { recursive: true });
    assert.match(life(), /daemon-reload.*invoke restart.*invoke stop/s);
    assert.ok(existsSync(join(state, "parlor.db")));
  });
});
