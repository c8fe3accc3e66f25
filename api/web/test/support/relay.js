import { connect, createServer } from "node:net";
import { listen } from "./server.js";

/**
 * Passes connections on to a loopback port, and can cut them as a network would.
 * @param {number} port
 */
export async function startRelay(port) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  let up = true;

  const relay = createServer((near) => {
    if (!up) {
      near.destroy();
      return;
    }
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).pipe(to);
    }
  });

  function cut() {
    up = false;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  return {
    url: `http://127.0.0.1:${await listen(relay)}`,
    cut,
    mend: () => (up = true),
    stop() {
      cut();
      relay.close();
    },
  };
}
