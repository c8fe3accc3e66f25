/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Locator, Page, Request} from "playwright-core" */
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "./browser.js";
import { startServer } from "./server.js";

const PATIENCE_MS = 60_000;
const POLL_MS = 15_000;

const browser = await launchBrowser();
export const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

/** @type {Set<Request>} */
const unanswered = new Set();

/**
 * @typedef {object} Visit
 * @property {string} [origin] May end in a sub-path.
 * @property {string[]} [otherSites] The origins, besides that one, that the page may go to.
 * @property {boolean} [clock] Lets the test pause and advance the page's timers.
 * @property {{id: string, name: string, token: string}} [player] Is signed in from the start.
 * @property {() => void} [prepare] Runs in the page before its scripts do.
 * @property {RegExp} [failures] Matches the failed requests that the test provokes, which Chromium logs as errors.
 */

/**
 * Opens the game in a fresh browser profile.
 * @param {TestContext} t
 * @param {string} route
 * @param {Visit & BrowserContextOptions} [options]
 */
export async function visit(t, route, options = {}) {
  const page = await newPage(t, options);
  const response = await page.goto(`${options.origin ?? server.url}/#/${route}`);
  assert.match(response?.headers()["content-security-policy"] ?? "", /default-src 'none'/);
  await page.locator("main h1").waitFor();
  return page;
}

/**
 * A blank page in a fresh browser profile. The test fails on any console error, uncaught
 * exception, policy violation or request to another host. Motion is reduced unless asked for.
 * @param {TestContext} t
 * @param {Visit & BrowserContextOptions} [options]
 */
export async function newPage(t, { origin = server.url, otherSites = [], player, prepare, failures, clock, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 }, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);

  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack || fault.error().message));
  context.on("request", (request) => [origin, ...otherSites].some((site) => request.url().startsWith(`${site}/`)) || faults.push(`requested ${request.url()}`));
  context.on("console", (message) => {
    const provoked = message.text().startsWith("Failed to load resource") && failures?.test(message.text());
    if (message.type() === "error" && !provoked) faults.push(`${message.text()} (${message.location().url})`);
  });
  await context.addInitScript(() => addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective))));
  context.on("request", (request) => unanswered.add(request));
  context.on("response", (response) => unanswered.delete(response.request()));
  context.on("requestfailed", (request) => unanswered.delete(request));
  await context.addInitScript(recordToasts);
  if (player) await context.addInitScript(signInOnce, player);
  if (prepare) await context.addInitScript(prepare);
  if (clock) await context.clock.install();
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  return context.newPage();
}

/** @param {object} player Playwright's own storageState would start another renderer process for every test. */
function signInOnce(player) {
  if (location.protocol === "http:" && localStorage.length === 0) localStorage.setItem("ants.player", JSON.stringify(player));
}

// A toast goes after a few seconds, which may be before a slow machine has looked.
function recordToasts() {
  /** @type {(string | null)[]} */
  const toasts = [];
  Object.assign(window, { toasts });
  addEventListener("DOMContentLoaded", () => {
    const shelf = document.getElementById("toasts");
    if (!shelf) return;
    new MutationObserver((changes) => toasts.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))))
      .observe(shelf, { childList: true });
  });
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
 * Delays the page's requests to an address, and any retries of them, until it is released.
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
  });
  return { reached, release: () => gate.emit("released") };
}

/**
 * Waits until the server has begun to answer every request of the page, its stream included.
 * @param {Page} page
 */
export async function allAnswered(page) {
  const deadline = Date.now() + PATIENCE_MS;
  while ([...unanswered].some((request) => request.frame().page() === page)) {
    assert.ok(Date.now() < deadline, "a request is never answered");
    await sleep(20);
  }
}

/**
 * Stops the timers of a page that was visited with a clock, so that it finds no answer slow however loaded this machine is.
 * Playwright can only stop a clock in the future, so it first jumps two minutes.
 * @param {Page} page
 */
export async function stopClock(page) {
  await allAnswered(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now()) + 120_000);
}

/**
 * Runs a page's clock on, a poll at a time, until something appears or goes.
 * @param {Locator} wanted
 * @param {boolean} [visible]
 */
export async function passTimeUntil(wanted, visible = true) {
  const page = wanted.page();
  const state = visible ? "visible" : "hidden";
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
    await allAnswered(page);
    await page.clock.fastForward(POLL_MS);
    if (await wanted.waitFor({ state, timeout: 1000 }).then(() => true, () => false)) return;
  }
  await wanted.waitFor({ state, timeout: 1 });
}

/**
 * Revokes the page's token without its knowing, and gives another for the same player.
 * @param {Page} page
 * @param {{token: string}} player
 */
export async function revoke(page, player) {
  await page.getByText("Looking it up").first().waitFor({ state: "detached" });
  await allAnswered(page);
  const { items: [first] } = await api("GET", "/me/tokens", player);
  const spare = await api("POST", "/me/tokens", player);
  await api("DELETE", `/me/tokens/${first.id}`, spare);
  return spare;
}

/** @type {(page: Page) => Promise<void>} Waits until every move has been answered or dropped. */
export const settle = (page) => page.locator("[aria-busy]").first().waitFor({ state: "detached" });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const see = (page, text) => page.getByText(text).first().waitFor();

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

/**
 * Waits for a toast that is later than the last one seen.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export async function seeToast(page, text) {
  await page.waitForFunction((wanted) => {
    /** @type {string[]} */
    const toasts = Reflect.get(window, "toasts");
    const seen = toasts.findIndex((toast) => (typeof wanted === "string" ? toast.includes(wanted) : wanted.test(toast))) + 1;
    return toasts.splice(0, seen).length > 0;
  }, text, { polling: 20 });
}
