import assert from "node:assert/strict";
import axe from "axe-core";

/**
 * Fails on any serious or critical finding in the page as it stands.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function checkAccessibility(page, name) {
  if (!await page.evaluate(() => "axe" in window)) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations, passes } = await page.evaluate(() => Reflect.get(window, "axe").run({ resultTypes: ["violations"], preload: false }));
  assert.ok(passes.length > 0, `axe checked nothing on ${name}`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id} at ${node.target}: ${node.any[0]?.message}`)), []);
}
