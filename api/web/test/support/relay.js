/** @import {OutgoingHttpHeaders} from "node:http" */
/** @import {TestContext} from "node:test" */
import { createServer, request } from "node:http";
import { listen } from "./server.js";

/**
 * A proxy in front of a loopback port, which fails as networks and proxies do. It stops with the test.
 * @param {TestContext} t
 * @param {number} port
 * @param {{prefix?: string, login?: string}} [front] The sub-path that it serves the site under, and a "user:password" that it demands.
 */
export async function startRelay(t, port, { prefix = "", login } = {}) {
  /** @type {"up" | "cut" | "silent" | {status: number, headers: OutgoingHttpHeaders}} */
  let state = "up";
  // Connections that were open when the relay fell silent stay silent.
  let silences = 0;
  let answersToLose = 0;

  const relay = createServer((near, answer) => {
    const began = silences;
    const path = near.url ?? "";
    if (state === "silent") return;
    if (state === "cut") return void answer.destroy();
    if (state !== "up") return void answer.writeHead(state.status, state.headers).end("<h1>The proxy says no</h1>");
    if (!path.startsWith(`${prefix}/`)) return void answer.writeHead(404).end();
    if (login && near.headers.authorization !== `Basic ${btoa(login)}`) return void answer.writeHead(401, { "WWW-Authenticate": "Basic" }).end();

    const far = request({ host: "127.0.0.1", port, method: near.method, path: path.slice(prefix.length), headers: near.headers }, (reply) => {
      if (answersToLose > 0) {
        answersToLose--;
        return void answer.destroy();
      }
      answer.writeHead(reply.statusCode ?? 502, reply.headers);
      reply.on("data", (chunk) => began === silences && answer.write(chunk));
      reply.on("close", () => began === silences && answer.end());
    });
    far.on("error", () => answer.destroy());
    answer.on("close", () => far.destroy());
    near.pipe(far);
  });
  t.after(() => relay.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${await listen(relay)}${prefix}`,
    cut() {
      state = "cut";
      relay.closeAllConnections();
    },
    /** @type {(status: number, headers?: OutgoingHttpHeaders) => void} */
    refuse(status, headers = {}) {
      state = { status, headers };
      relay.closeAllConnections();
    },
    silence() {
      state = "silent";
      silences++;
    },
    /** The next request reaches the server, and its answer does not come back. */
    loseAnswer: () => answersToLose++,
    mend: () => (state = "up"),
  };
}
