import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * A loopback port that stays free for this process, so that a server can restart on it. It lies
 * below the ports that the system assigns by itself (from 32768 on Linux). A UDP socket with the
 * same number keeps other test processes from choosing it.
 */
export async function reservePort() {
  for (;;) {
    const port = randomInt(20_000, 32_768);
    const lock = createSocket("udp4").unref();
    try {
      await once(lock.bind(port, "127.0.0.1"), "listening");
      const probe = createServer().listen(port, "127.0.0.1");
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      lock.close();
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}
