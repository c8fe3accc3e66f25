/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after } from "node:test";
import { launchBrowser } from "./browser.js";
import { startServer } from "./server.js";

const PATIENCE_MS = 20_000;

const browser = await launchBrowser();
export const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * @typedef {object} Visit
 * @property {string} [origin] May end in a sub-path.
 * @property {boolean} [clock] Lets the test pause and advance the page's timers.
 * @property {{id: string, name: string, token: string}} [player] Is signed in from the start.
 * @property {() => void} [prepare] Runs in the page before its scripts do.
 * @property {RegExp} [failures] Matches the failed requests that the test provokes, which Chromium logs as errors.
 */

/**
 * Opens the game in a fresh browser profile. The test fails on any console error, uncaught
 * exception, policy violation or request to another host. Motion is reduced unless asked for.
 * @param {TestContext} t
 * @param {string} route
 * @param {Visit & BrowserContextOptions} [options]
 */
export async function visit(t, route, { origin = server.url, player, prepare, failures, clock, ...options } = {}) {
  const localStorage = player ? [{ name: "ants.player", value: JSON.stringify(player) }] : [];
  const context = await browser.newContext({
    viewport: { width: 1100, height: 720 },
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin: new URL(origin).origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);

  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack || fault.error().message));
  context.on("request", (request) => request.url().startsWith(`${origin}/`) || faults.push(`requested ${request.url()}`));
  context.on("console", (message) => {
    const provoked = message.text().startsWith("Failed to load resource") && failures?.test(message.text());
    if (message.type() === "error" && !provoked) faults.push(`${message.text()} (${message.location().url})`);
  });
  await context.addInitScript(() => addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective))));
  if (prepare) await context.addInitScript(prepare);
  if (clock) await context.clock.install();
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  const page = await context.newPage();
  const response = await page.goto(`${origin}/#/${route}`);
  assert.match(response?.headers()["content-security-policy"] ?? "", /default-src 'none'/);
  await page.locator("main h1").waitFor();
  return page;
}

/**
 * Calls the API directly, to set a scene or to see what the page did.
 * @param {string} method
 * @param {string} path
 * @param {{token: string}} [player]
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, player, body) {
  const headers = player && { Authorization: `Bearer ${player.token}` };
  const response = await fetch(`${server.url}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, text);
  return text && JSON.parse(text);
}

/**
 * Makes a player and a game, and opens it as that player.
 * @param {TestContext} t
 * @param {object} settings
 * @param {Visit & BrowserContextOptions} [options]
 */
export async function visitNewGame(t, settings, options) {
  const player = await api("POST", "/players");
  const { id } = await api("POST", "/games", player, settings);
  return { player, path: `/games/${id}`, page: await visit(t, `games/${id}`, { player, ...options }) };
}

/** @param {string} list As in "thrower 0_0, wall 0_3". */
export const placements = (list) => list.split(", ").map((move) => move.split(" ")).map(([ant_type, place]) => ({ ant_type, place }));

/**
 * Wins a ranked game on the default scenario, at turn 8.
 * @param {{token: string}} player
 */
export async function wonGame(player) {
  const { id } = await api("POST", "/games", player);
  return api("POST", `/games/${id}/turns`, player, { moves: [{ ant_type: "thrower", place: "0_0" }], count: 100 });
}

/**
 * Delays the page's next request to an address until it is released.
 * @param {Page} page
 * @param {string | RegExp} url
 */
export async function hold(page, url) {
  const gate = new EventEmitter();
  const [reached, released] = [once(gate, "reached"), once(gate, "released")];
  await page.route(url, async (route) => {
    gate.emit("reached");
    await released;
    await route.continue();
  }, { times: 1 });
  return { reached, release: () => gate.emit("released") };
}

/** @type {(page: Page) => Promise<void>} Waits until every move has been answered or dropped. */
export const settle = (page) => page.locator("[aria-busy]").first().waitFor({ state: "detached" });

/** @type {(page: Page, text: string) => Promise<void>} */
export const seeNotice = (page, text) => page.locator(".notice", { hasText: text }).waitFor();

/** @type {(page: Page, name: string) => ReturnType<Page["locator"]>} */
export const place = (page, name) => page.locator(`[data-place="${name}"]`);

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, tool: string) => Promise<void>} */
export const choose = (page, tool) => page.locator(`[data-tool="${tool}"]`).click();

/** @type {(page: Page, name: string, type: string) => Promise<void>} */
export const seeAnt = (page, name, type) => place(page, name).locator(`.ant[data-type="${type}"]`).waitFor();

/** @type {(page: Page, stat: "food" | "turn" | "score", value: number | string) => Promise<void>} */
export const seeStat = (page, stat, value) => page.locator(`[data-stat="${stat}"]:text-is("${value}")`).waitFor();

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const seeToast = (page, text) => page.locator(".toast", { hasText: text }).waitFor();
