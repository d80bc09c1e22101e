// A server's metrics and log, and raw TCP connections to it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { Client } from "./client.js";
import { eventually, followOutput, KILL_IF_HUNG } from "./parlor.js";

export const METRICS_FLAGS = ["--metrics-port", "0"];

export async function metricsClient(server) {
  const [, url] = await eventually(() => /Metrics are at (\S+)\/metrics/.exec(server.output));
  return new Client({ url });
}

/** Each series, by its name and labels. */
export async function metrics(server) {
  const { text } = await (await metricsClient(server)).get("//metrics");
  const samples = text.split("\n").filter((line) => /^\w/.test(line));
  return Object.fromEntries(
    samples.map((line) => line.split(" ")).map(([series, value]) => [series, Number(value)]),
  );
}

export async function refusals(server, limit) {
  return (await metrics(server))[`parlor_refusals_total{limit="${limit}"}`];
}

export function waitForConnections(server, kind, count) {
  return eventually(
    async () => (await metrics(server))[`parlor_connections{kind="${kind}"}`] === count,
    `${count} ${kind} connections`,
  );
}

export async function mjaiPort(server) {
  return Number(await eventually(() => /mjai is on port (\d+)/.exec(server.output)?.[1]));
}

/** The entries of a log in JSON. */
export function logOf(server) {
  const whole = server.output.split("\n").slice(0, -1);
  return whole.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

/** Starts a server by any command, such as a shell script or an installed program. */
export async function launch(test, command, args, options = {}) {
  const server = { output: "", process: spawn(command, args, { ...KILL_IF_HUNG, ...options }) };
  const exit = once(server.process, "close");
  server.stop = async () => {
    server.process.kill();
    assert.deepEqual(await exit, [0, null], server.output);
  };
  test.after(server.stop);
  return Object.assign(server, await followOutput(server));
}

/** The request line and headers of a request to the API. */
export function requestHead(route, headers = {}) {
  const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${route.replace(" ", " /api/v1")} HTTP/1.1\r\nHost: parlor\r\n${fields.join("")}\r\n`;
}

export const UPGRADE = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Version": 13,
  "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
};

/** A raw TCP connection from a loopback address. It sends `text` at once. */
export async function connectRaw(test, port, text = "", localAddress = "127.0.0.1") {
  const socket = connect({ port: Number(port), host: "127.0.0.1", localAddress });
  test.after(() => socket.destroy());
  socket.received = "";
  socket.on("error", () => {});
  socket.on("data", (bytes) => {
    socket.received += bytes;
  });
  socket.waitForText = (pattern) => eventually(() => pattern.exec(socket.received), `${pattern}`);
  socket.waitForClose = () => eventually(() => socket.destroyed, "the connection's end");
  await once(socket, "connect");
  socket.write(text);
  return socket;
}
