/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { after } from "node:test";
import { launchBrowser } from "./browser.js";
import { startServer } from "./server.js";

const PATIENCE_MS = 20_000;

const browser = await launchBrowser();
export const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * @typedef {object} Visit
 * @property {string} [origin]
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
export async function visit(t, route, { origin = server.url, player, prepare, failures, ...options } = {}) {
  const localStorage = player ? [{ name: "ants.player", value: JSON.stringify(player) }] : [];
  const context = await browser.newContext({
    viewport: { width: 1100, height: 720 },
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);

  /** @type {string[]} */
  const faults = [];
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack || error.message));
  page.on("request", (request) => request.url().startsWith(`${origin}/`) || faults.push(`requested ${request.url()}`));
  page.on("console", (message) => {
    const provoked = message.text().startsWith("Failed to load resource") && failures?.test(message.text());
    if (message.type() === "error" && !provoked) faults.push(`${message.text()} (${message.location().url})`);
  });
  await page.addInitScript(() => addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective))));
  if (prepare) await page.addInitScript(prepare);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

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
