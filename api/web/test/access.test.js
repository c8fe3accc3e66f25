import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { place, seeAnt, seeStat, visit, visitNewGame } from "./support/fixture.js";

describe("other ways to play", { concurrency: true }, () => {
  test("the keyboard alone plays a game, and with reduced motion nothing animates", async (t) => {
    const definition = { tunnels: ["....", "...."], waves: [{ turn: 1, count: 1, armor: 1 }], food: 12 };
    const { page } = await visitNewGame(t, { definition }, {
      prepare: () => {
        Element.prototype.animate = () => { throw new Error("animated despite reduced motion"); };
      },
    });
    /** @param {string} keys */
    const type = async (keys) => { for (const key of keys.split(" ")) await page.keyboard.press(key); };

    await type("Tab Tab Tab Enter");
    await seeAnt(page, "tunnel_0_0", "thrower");
    await type("ArrowDown ArrowRight Space");
    await seeAnt(page, "tunnel_1_1", "thrower");
    await type("1 ArrowLeft Enter");
    await seeAnt(page, "tunnel_1_0", "harvester");
    assert.equal(await page.locator(":focus").getAttribute("title"), "Tunnel 2, place 1: Harvester Ant, armor 1");
    await type("Delete");
    await place(page, "tunnel_1_0").locator(".ant").waitFor({ state: "detached" });

    await type("n");
    await page.locator("[aria-live]", { hasText: "Turn 0: 1 bee flew in." }).waitFor();
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    await type("n");
    await page.getByRole("dialog", { name: "Victory!" }).waitFor();
    await type("Tab Enter");
    await seeStat(page, "turn", 0);
  });

  test("a phone shows the whole board and its controls at once, and plays by touch", async (t) => {
    const viewport = { width: 375, height: 667 };
    const page = await visit(t, "scenarios", { viewport, hasTouch: true, isMobile: true });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
    assert.equal(await overflow(), 0);
    await page.locator('[data-scenario="full-water"]').getByRole("button", { name: "Play", exact: true }).tap();
    await page.locator(".palette").waitFor();

    const boxes = await page.locator(".place, .card, .end-turn").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 24 + 13 + 1);
    for (const box of boxes) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= viewport.width && box.bottom <= viewport.height, `off screen: ${JSON.stringify(box)}`);
      assert.ok(box.width >= 38 && box.height >= 38, `too small to tap: ${JSON.stringify(box)}`);
    }
    assert.equal(await overflow(), 0);

    await page.locator('[data-tool="harvester"]').tap();
    await place(page, "tunnel_2_0").tap();
    await seeAnt(page, "tunnel_2_0", "harvester");
    await page.getByRole("button", { name: "End turn" }).tap();
    await seeStat(page, "food", 3);
  });
});
