import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import WebSocket from "ws";
import { Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { FIXTURES } from "../support/samples.js";

const withoutTimes = (text) => text.replaceAll(/"@ts":"\d+"/g, "");

/** A stream's snapshot and the bytes that it took. The error that follows must come whole too. */
async function snapshotOf(server, id, perMessageDeflate) {
  const url = `ws://127.0.0.1:${server.port}/api/v1/games/${id}/stream`;
  const socket = new WebSocket(url, { perMessageDeflate });
  const messages = [];
  socket.on("message", (data) => messages.push(`${data}`));
  const [response] = await once(socket, "upgrade");
  const snapshot = await eventually(() => messages.find((text) => text.includes('"snapshot"')));
  const bytes = response.socket.bytesRead;
  socket.send("{}");
  await eventually(() => messages.some((text) => JSON.parse(text).type === "error"));
  socket.close();
  assert.equal((await once(socket, "close"))[0], 1000);
  return { text: withoutTimes(snapshot), bytes };
}

for (const game of ["trid", "carcassonne", "mahjong"]) {
  test(`the snapshot of a whole game of ${game} is compressed on the wire`, async (t) => {
    const server = await Server.start(t);
    const host = await Client.guest(server, "otter");
    const [{ id }] = (await host.post("/imports", readFileSync(`${FIXTURES}/${game}.txt`))).body
      .games;
    const plain = await snapshotOf(server, id, false);
    const packed = await snapshotOf(server, id, true);
    assert.equal(packed.text, plain.text);
    t.diagnostic(`${packed.bytes} of ${plain.bytes} bytes`);
    assert.ok(8 * packed.bytes < plain.bytes);

    const headers = { ...host.headers, "Accept-Encoding": "gzip" };
    const url = `${server.url}/api/v1/games/${id}`;
    const [response] = await once(get(url, { headers, agent: false }), "response");
    const bytes = Buffer.concat(await response.toArray());
    const { text } = await host.get(`/games/${id}`);
    assert.equal(response.headers["content-encoding"], "gzip");
    assert.equal(withoutTimes(`${gunzipSync(bytes)}`), withoutTimes(text));
    assert.ok(8 * bytes.length < text.length, `${bytes.length} of ${text.length}`);
  });
}

test("a client's message may be compressed or come in fragments, up to the limit on its size", async (t) => {
  const server = await Server.start(t);
  const { white, id } = await startGame(server);
  const stream = await white.stream(id);
  assert.match(stream.socket.extensions, /permessage-deflate/);
  stream.socket.send(`{"prompt": 1,${" ".repeat(60_000)}`, { fin: false });
  stream.socket.send('"action": "b4N"}');
  assert.equal((await stream.next("ok")).prompt, 1);
  stream.send(" ".repeat(70_000));
  assert.equal((await once(stream.socket, "close"))[0], 1009);
});
