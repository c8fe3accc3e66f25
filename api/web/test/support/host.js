/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions} from "playwright-core" */
/** @import {Visit} from "./fixture.js" */
import { createServer } from "node:http";
import { newPage, server } from "./fixture.js";
import { listen } from "./server.js";

export const sdkScript = (url = server.url) => `<script type="module" src="${url}/sdk/v1/ants.js"></script>`;

/**
 * Serves someone else's page, on another site than the server's. It stops with the test.
 * @param {TestContext} t
 * @param {string} html
 * @param {Record<string, string>} [headers]
 */
export async function startHost(t, html, headers) {
  const head = '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A course</title>';
  const host = createServer((_, answer) => {
    answer.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers }).end(html.startsWith("<!doctype") ? html : head + html);
  });
  t.after(() => host.close().closeAllConnections());
  return `http://localhost:${await listen(host)}`;
}

/**
 * Opens such a page, which keeps the elements' events in "heard".
 * @param {TestContext} t
 * @param {string} html
 * @param {Visit & BrowserContextOptions & {headers?: Record<string, string>, path?: string}} [options]
 */
export async function visitHost(t, html, { headers, path = "/course", ...options } = {}) {
  const host = await startHost(t, html, headers);
  const page = await newPage(t, { ...options, otherSites: [host] });
  await page.addInitScript(() => {
    /** @type {object[]} */
    const heard = [];
    Object.assign(window, { heard });
    for (const name of ["ready", "update", "end", "player", "leaders", "error"]) {
      addEventListener(`ants-${name}`, (event) => heard.push({ name, from: Reflect.get(event.target ?? {}, "id"), ...Reflect.get(event, "detail") }));
    }
  });
  await page.goto(host + path);
  return page;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 * @returns {Promise<any[]>}
 */
export const heard = (page, name) => page.evaluate(`heard.filter((event) => event.name === "${name}")`);
