// Follows a game through a proxy that goes away and comes back, as in a restart.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { body, connect } from "./api.js";
import { follow } from "./follow.js";

setTimeout(() => assert.fail("the stream did not end within a minute"), 60_000).unref();

const server = process.env.ANTS_URL ?? "http://127.0.0.1:8080";
const api = connect(server, (await body(connect(server).POST("/v1/players", { body: {} }))).token);
const { id } = await body(api.POST("/v1/games", { body: { seed: "1" } }));
const params = { path: { id } };

const errorPages: number[] = [];
const proxy = createServer((request, response) => {
  const status = errorPages.shift();
  if (status) {
    response.writeHead(status, { "Content-Type": "text/html" }).end("<h1>Bad Gateway</h1>");
    return;
  }
  get(server + (request.url ?? ""), { headers: request.headers }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    response.on("close", () => answer.destroy());
  });
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const { port } = proxy.address() as AddressInfo;

// The proxy stays away until a connection has been refused.
const watcher = connect(`http://127.0.0.1:${port}`);
const refused = new Promise((resolve) => {
  watcher.use({
    onError: ({ error }) => {
      resolve(error);
    },
  });
});

async function restart() {
  proxy.close().closeAllConnections();
  await body(api.POST("/v1/games/{id}/turns", { params, body: { count: 2 } }));
  await refused;
  errorPages.push(502, 500, 521);
  proxy.listen(port, "127.0.0.1");
  while (errorPages.length > 0) await sleep(50);
  await body(api.POST("/v1/games/{id}/resign", { params }));
}

const versions: number[] = [];
let restarting: Promise<void> | undefined;
for await (const update of follow(watcher, id, 0)) {
  versions.push(...update.events.map((event) => event.version));
  restarting ??= restart();
}
await restarting;
assert.deepEqual(versions, [1, 2, 3, 4]);
await assert.rejects(follow(watcher, "no-such-game", 0).next(), /there is no game/);
proxy.close().closeAllConnections();
console.log("the stream outlasted a refused connection and three error pages");
