// A push service on loopback, and the browsers' side of its encryption (RFC 8030, 8291 and 8292).
import assert from "node:assert/strict";
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { eventually, Server } from "./parlor.js";

const bytes = (base64url) => Buffer.from(base64url, "base64url");

export class PushService {
  origin = "";
  #devices = new Map();

  static async start(test) {
    const service = new PushService();
    const http = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray());
      const device = service.#devices.get(request.url);
      device.posts.push({ headers: request.headers, body, at: Date.now() });
      const answer = device.answers.shift() ?? [201];
      if (answer !== "hang") response.writeHead(...answer).end();
    });
    // Otherwise a slow test could close a connection just as the server uses it again.
    http.keepAliveTimeout = 0;
    await once(http.listen(0, "127.0.0.1"), "listening");
    test.after(() => http.close().closeAllConnections());
    service.origin = `http://127.0.0.1:${http.address().port}`;
    return service;
  }

  /** Starts a Parlor that accepts this service. */
  serve(test, options) {
    return Server.startWith(test, { flags: ["--push-origin", this.origin], ...options });
  }

  /** `answers` are the first posts' statuses with their headers, or `"hang"`. Later ones get 201. */
  newDevice(...answers) {
    const path = `/device/${randomBytes(12).toString("hex")}`;
    this.#devices.set(path, new Device(this.origin + path, answers));
    return this.#devices.get(path);
  }

  async subscribe(client, ...answers) {
    const device = this.newDevice(...answers);
    const { status, text } = await client.post("/me/push", device.subscription);
    assert.equal(status, 201, text);
    return device;
  }
}

class Device {
  posts = [];
  #taken = 0;
  #keys = createECDH("prime256v1");
  #secret = randomBytes(16);

  constructor(endpoint, answers) {
    const [p256dh, auth] = [this.#keys.generateKeys(), this.#secret].map((key) =>
      key.toString("base64url"),
    );
    this.subscription = { endpoint, expirationTime: null, keys: { p256dh, auth } };
    this.answers = answers;
  }

  /** Waits for the next post, checks its signature, and decrypts it. */
  async next() {
    const post = await eventually(() => this.posts[this.#taken], "a push message");
    this.#taken++;
    return { ...post, ...checkVapid(post.headers.authorization), notice: this.#decrypt(post.body) };
  }

  #decrypt(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (...args) => Buffer.from(hkdfSync("sha256", ...args));
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#keys.getPublicKey(), sender]);
    const material = derive(this.#keys.computeSecret(sender), this.#secret, info, 32);
    const cipher = createDecipheriv(
      "aes-128-gcm",
      derive(material, salt, "Content-Encoding: aes128gcm\0", 16),
      derive(material, salt, "Content-Encoding: nonce\0", 12),
    ).setAuthTag(sealed.subarray(-16));
    const text = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    assert.equal(text.at(-1), 2);
    return JSON.parse(text.subarray(0, -1));
  }
}

function checkVapid(authorization) {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    authorization,
  );
  const [x, y] = [1, 33].map((at) => bytes(key).toString("base64url", at, at + 32));
  const signer = createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" });
  const signed = Buffer.from(`${header}.${claims}`);
  assert.equal(JSON.parse(bytes(header)).alg, "ES256");
  assert.ok(verify("sha256", signed, { key: signer, dsaEncoding: "ieee-p1363" }, bytes(signature)));
  return { key, claims: JSON.parse(bytes(claims)) };
}

/** Waits until this many notices have been sent, seen or given up, and no other is in the outbox. */
export function settled(server, count) {
  return eventually(() => {
    const open = server.column("SELECT next_try_at FROM push_outbox");
    return open.length === count && open.every((time) => time === null);
  }, `${count} settled notices`);
}
