import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * A second server on the tests' database, whose clock stands wherever the test puts it. It stops with the test.
 * @param {import("node:test").TestContext} t
 * @param {string} socketFolder
 */
export async function startClockServer(t, socketFolder) {
  const database = `postgres:///postgres?${new URLSearchParams({ host: socketFolder, port: "5432", user: "postgres" })}`;
  const child = spawn("go", ["run", "./clockserver", database], { cwd: new URL(".", import.meta.url), stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  t.after(() => child.stdin.end() && exited);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function nextLine() {
    const { value, done } = await lines.next();
    if (done) throw new Error("The server with a clock has stopped.");
    return value;
  }

  return {
    url: await nextLine(),
    /** @param {string} time */
    async setClock(time) {
      child.stdin.write(`${time}\n`);
      await nextLine();
    },
  };
}
