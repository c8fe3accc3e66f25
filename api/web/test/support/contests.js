/** @import {Page} from "playwright-core" */
import { readFile } from "node:fs/promises";
import { api, press } from "./fixture.js";

export const FAR_OFF = "2099-01-01T00:00:00Z";
export const WIN = { moves: [{ ant_type: "thrower", place: "0_0" }], count: 100 };

/**
 * Creates a contest of two rounds, with a roster if it is given keys.
 * @param {string} id
 * @param {{keys?: string[]} & Record<string, unknown>} [settings]
 */
export async function organize(id, { keys, ...settings } = {}) {
  const organizer = await api("POST", "/players");
  const path = `/contests/${id}`;
  await api("POST", "/contests", organizer, { id, scenario: "default", rounds: 2, closes_at: FAR_OFF, access: keys ? "roster" : "open", ...settings });
  /** @type {{id: string, code: string}[]} */
  const roster = keys ? (await api("POST", `${path}/entrants`, organizer, { keys })).items : [];
  return { organizer, path, roster, passDeadline: () => api("PATCH", path, organizer, { closes_at: new Date().toISOString() }) };
}

/**
 * Enters a new player, who wins so many rounds.
 * @param {string} path
 * @param {number} wins
 * @param {string} [code]
 */
export async function entrant(path, wins, code) {
  const player = await api("POST", "/players");
  await api("POST", `${path}/join`, player, { code });
  for (let round = 0; round < wins; round++) await api("POST", `/games/${(await api("POST", `${path}/games`, player)).id}/turns`, player, WIN);
  return player;
}

/** @type {(page: Page, button: string) => Promise<Buffer>} The file that a button downloads. */
export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path());
}

/** @type {(page: Page, button: string) => Promise<string[]>} */
export const downloadedLines = async (page, button) => String(await downloaded(page, button)).split(/\r?\n/).slice(0, -1);

/** @type {(page: Page, key: string) => Promise<void>} */
export const manage = (page, key) => page.getByRole("row", { name: key }).getByRole("button", { name: "Manage" }).click();

/** @type {(page: Page, name: string) => Promise<void>} */
export async function openTab(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator(".tabs [aria-current]", { hasText: name }).waitFor();
}
