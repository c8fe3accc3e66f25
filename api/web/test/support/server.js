import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const START_TIMEOUT_MS = 120_000;

/**
 * Starts $ANTS_BIN on a free loopback port, with a database of its own.
 * @param {Record<string, string>} [settings] Its environment variables.
 */
export async function startServer(settings) {
  const binary = process.env.ANTS_BIN;
  if (!binary) throw new Error("Set ANTS_BIN to an ants binary: go build -o /tmp/ants ./cmd/ants");

  const folder = await mkdtemp(join(tmpdir(), "ants-web-"));
  // Under root, Postgres runs as another user, who must be able to enter.
  await chmod(folder, 0o755);
  // The server's settings in the environment could point it at a real database.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^ANTS_|DATABASE_URL/.test(name)));
  const child = spawn(binary, ["serve", "--data-dir", join(folder, "data"), "--rate-limit", "0"], { env: { ...env, ANTS_ADDR: "127.0.0.1:0", ...settings } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const exited = once(child, "exit").catch((error) => (output += error));

  async function stop() {
    child.kill("SIGTERM");
    await exited;
    await rm(folder, { recursive: true, force: true });
  }

  // The server prints its address once it is ready.
  const greeting = once(createInterface(child.stdout), "line", { signal: AbortSignal.timeout(START_TIMEOUT_MS) });
  const url = /http:\/\/[\d.:]+/.exec(String(await Promise.race([greeting, exited]).catch(String)))?.[0];
  if (!url) {
    await stop();
    throw new Error(`The server did not start:\n${output}`);
  }
  return { url, port: Number(new URL(url).port), socketFolder: join(folder, "data", "postgres"), stop };
}

/** @param {import("node:net").Server} server */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

export async function freePort() {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  return port;
}
