import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { api, press, visit } from "./support/fixture.js";

describe("the API explorer", () => {
  test("takes a token with Bearer before it, keeps it over a reload, and runs its examples in order", async (t) => {
    const player = await api("POST", "/players");
    const { id } = await api("POST", "/games", player);
    const page = await visit(t, "");
    await page.getByRole("link", { name: "API" }).click();
    await press(page, "Authorize");
    await page.getByLabel("auth-bearer-value").fill(` Bearer ${player.token}`);
    await press(page, "Apply credentials");
    await page.goto(`${page.url()}/`);

    for (const operation of ["placeAnt", "advanceTurns"]) {
      const block = page.locator(`.opblock[id$="-${operation}"]`);
      await block.locator(".opblock-summary-control").click();
      await block.getByRole("button", { name: "Try it out" }).click();
      await block.getByPlaceholder("id", { exact: true }).fill(id);
      const answer = page.waitForResponse(`**/games/${id}/*`);
      await block.getByRole("button", { name: "Execute" }).click();
      assert.equal((await answer).status(), 200, operation);
    }
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /ants_/);
    await checkAccessibility(page, "/docs");
  });
});
