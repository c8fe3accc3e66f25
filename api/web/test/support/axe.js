import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

const source = await readFile(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
// The rule on regions is slow, and none of its findings is serious.
const OPTIONS = { resultTypes: ["violations"], preload: false, rules: { region: { enabled: false } } };

/**
 * Fails on any serious or critical finding in the page as it stands.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function checkAccessibility(page, name) {
  if (!await page.evaluate(() => "axe" in window)) await page.evaluate(source);
  /** @type {{violations: import("axe-core").Result[], passes: number}} */
  const { violations, passes } = await page.evaluate(async (options) => {
    const results = await Reflect.get(window, "axe").run(options);
    return { violations: results.violations, passes: results.passes.length };
  }, OPTIONS);
  assert.ok(passes > 0, `axe checked nothing on ${name}`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id} at ${node.target}: ${node.any[0]?.message}`)), []);
}
