// The shipped configuration in a real nginx, with only its ports and paths changed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { Client, MATING_GAME } from "../support/client.js";
import { logOf } from "../support/hosting.js";
import { eventually, KILL_IF_HUNG, ROOT, Server, tempFolder } from "../support/parlor.js";
import { reservePort } from "../support/ports.js";

const NAME = "games.example.org";
const SITE = `https://${NAME}`;

async function startNginx(t, server) {
  const folder = tempFolder();
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${NAME}
    -addext subjectAltName=DNS:${NAME} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certify.split(/\s+/), { cwd: folder, stdio: "pipe" });
  const [plainPort, port] = [await reservePort(), await reservePort()];
  const site = readFileSync(join(ROOT, "packaging/nginx.conf"), "utf8")
    .replace(/listen \[::\].*/g, "")
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:8080", `127.0.0.1:${server.port}`)
    .replace(/\/etc\/letsencrypt\/live\/[^/]+|\/var\/log\/nginx/g, folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join("\n");
  const config = join(folder, "nginx.conf");
  writeFileSync(
    config,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { ${scratch}\n${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", config, "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
    ...KILL_IF_HUNG,
  });
  const exit = once(nginx, "close");
  t.after(() => nginx.kill() && exit);
  const redirect = await eventually(() => {
    assert.equal(nginx.exitCode, null);
    const plain = new Client({ url: `http://127.0.0.1:${plainPort}` });
    return plain.get("//t/x", { Host: NAME }).catch(() => null);
  });
  assert.deepEqual([redirect.status, redirect.headers.location], [301, `${SITE}/t/x`]);
  return { folder, port, ca: readFileSync(join(folder, "fullchain.pem")) };
}

/** As a browser at one of loopback's addresses: with a cookie, and naming its origin. */
class Visitor {
  headers = { Host: NAME, Origin: SITE };

  constructor({ port, ca }, localAddress) {
    this.at = `127.0.0.1:${port}`;
    this.options = { ca, servername: NAME, localAddress, agent: false, headers: this.headers };
  }

  async call(method, path, body) {
    const sent = request(`https://${this.at}${path}`, { ...this.options, method });
    const [response] = await once(sent.end(body), "response");
    const text = Buffer.concat(await response.toArray()).toString();
    const cookie = response.headers["set-cookie"]?.[0];
    if (cookie) this.headers.Cookie = cookie.split(";")[0];
    return { status: response.statusCode, headers: response.headers, text, cookie };
  }

  /** Makes its side's moves over a WebSocket, and returns the last update. */
  play(id, moves) {
    const socket = new WebSocket(`wss://${this.at}/api/v1/games/${id}/stream`, this.options);
    return new Promise((resolve, reject) => {
      let answered = 0;
      socket.on("error", reject).on("message", (data) => {
        const message = JSON.parse(data);
        if (message.type === "error") reject(new Error(message.message));
        if (message.prompt?.id > answered)
          socket.send(JSON.stringify({ prompt: answered + 1, action: moves[answered++] }));
        if (message.status === "finished") resolve(message);
      });
    }).finally(() => socket.terminate());
  }
}

test("behind nginx there are the page, logins, a game, uploads and clients' addresses", async (t) => {
  const server = await Server.start(
    t,
    ...["--public-url", SITE, "--trusted-proxy", "127.0.0.1"],
    ...["--log-format", "json", "--log-level", "debug"],
  );
  const nginx = await startNginx(t, server);
  const players = [new Visitor(nginx, "127.0.0.2"), new Visitor(nginx, "127.0.0.3")];
  const [white, black] = players;
  black.headers["X-Forwarded-For"] = "192.0.2.1";

  const page = await white.call("GET", "/");
  assert.match(page.text, /<title>Parlor/);
  assert.match(page.headers["content-security-policy"], /wss:\/\/games\.example\.org;/);
  assert.match(page.headers["strict-transport-security"], /max-age/);
  assert.equal(page.headers["cross-origin-opener-policy"], "same-origin");
  for (const player of players) {
    const { cookie } = await player.call("POST", "/api/v1/guests", '{"name":"otter"}');
    assert.match(cookie, /; HttpOnly; SameSite=Lax; Secure$/);
  }

  const order = '{"game":"trid","seats":["me","open"]}';
  const { id, invite } = JSON.parse((await white.call("POST", "/api/v1/games", order)).text);
  assert.equal(invite, `${SITE}/t/${id}`);
  await black.call("POST", `/api/v1/games/${id}/join`);
  const ends = await Promise.all(
    players.map((player, seat) =>
      player.play(
        id,
        MATING_GAME.filter((_, n) => n % 2 === seat),
      ),
    ),
  );
  assert.deepEqual(
    ends.map(({ ending }) => ending),
    ["checkmate", "checkmate"],
  );

  const file = MATING_GAME.join(" ").padEnd(2 ** 22, "\n".padEnd(1000));
  assert.match((await white.call("POST", "/api/v1/imports", file)).text, /"imported"/);

  const streams = logOf(server).filter(({ status }) => status === 101);
  assert.deepEqual(streams.map(({ client }) => client).sort(), ["127.0.0.2", "127.0.0.3"]);

  await server.stop("SIGTERM");
  assert.equal((await white.call("GET", `/t/${id}`)).status, 502);
  const logs = () =>
    ["parlor.log", "parlor-error.log"].map((name) => readFileSync(join(nginx.folder, name))).join();
  await eventually(() => /127\.0\.0\.2 .* GET 502/.test(logs()));
  assert.ok(!logs().includes(id));
});
