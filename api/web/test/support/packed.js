import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

const run = promisify(execFile);

/** A project that has installed what npm pack made. */
export const project = await mkdtemp(join(tmpdir(), "ants-sdk-"));
after(() => rm(project, { recursive: true }));

const packed = await run("npm", ["pack", "--silent", fileURLToPath(new URL("../..", import.meta.url))], { cwd: project });
await writeFile(join(project, "package.json"), '{"type": "module"}');
await run("npm", ["install", "--offline", "--no-audit", `./${packed.stdout.trim()}`], { cwd: project });
await writeFile(join(project, "sdk.js"), 'export * from "antsvsbees";');

/** @type {typeof import("../../static/ants.js")} */
export const sdk = await import(pathToFileURL(join(project, "sdk.js")).href);
