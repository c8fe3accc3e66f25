/** @import {TestContext} from "node:test" */
import { execFileSync } from "node:child_process";
import { createServer as createProxy, request } from "node:http";
import { createServer } from "node:https";
import { listen } from "./server.js";

/**
 * Shows a loopback port as an HTTPS site on the default port, to a browser that is given the returned options. It stops with the test.
 * @param {TestContext} t
 * @param {number} port
 */
export async function serveOverHttps(t, port) {
  const pem = execFileSync("openssl", [
    "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=ants.test", "-keyout", "-",
  ], { stdio: "pipe" });
  const site = createServer({ key: pem, cert: pem }, (near, answer) => {
    const far = request({ host: "127.0.0.1", port, method: near.method, path: near.url, headers: near.headers },
      (reply) => reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)));
    near.pipe(far.on("error", () => answer.destroy()));
  });
  const proxy = createProxy().on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    site.emit("connection", socket);
  });
  t.after(() => proxy.close());
  return { origin: "https://ants.test", proxy: { server: `http://127.0.0.1:${await listen(proxy)}` }, ignoreHTTPSErrors: true };
}
