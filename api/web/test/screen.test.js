import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, choose, place, press, seeToast, visitNewGame } from "./support/fixture.js";
import { cutOff } from "./support/layout.js";

const PHONES = [{ width: 375, height: 553 }, { width: 375, height: 667 }, { width: 750, height: 342 }];

describe("reading the screen", { concurrency: 2 }, () => {
  for (const scenario of ["full-water", "modern.extra-hard-water"]) {
    test(`${scenario} fits a small phone held either way, with its last wave, its dialogs and a toast`, async (t) => {
      const { page, player, path } = await visitNewGame(t, { scenario, turn_seconds: 600 }, { viewport: PHONES[0], hasTouch: true, isMobile: true, failures: /409/ });
      await page.locator('[data-tool="scuba"]').tap();
      for (const phone of PHONES) {
        const size = JSON.stringify(phone);
        await page.setViewportSize(phone);
        await page.evaluate(() => scrollTo(0, 0));
        assert.deepEqual(await cutOff(page, ".place, .hive, .card, .end-turn, .wave:last-child, .tip b, .hud .button"), [], size);
        const sides = await page.locator(".place, .card").evaluateAll((all) => all.flatMap((each) => [each.clientWidth, each.clientHeight]));
        assert.ok(Math.min(...sides) >= 28, `${size}: a target is ${Math.min(...sides)} pixels across`);
        const labels = await page.locator(".stage :is(small, b, .countdown, .cost, .tally, .pips):visible")
          .evaluateAll((all) => all.map((label) => parseFloat(getComputedStyle(label).fontSize)));
        assert.ok(Math.min(...labels) >= 11, `${size}: a label is ${Math.min(...labels)} pixels high`);

        // Not a tap, which could make a double tap with the one before.
        await place(page, "tunnel_0_0").click();
        await seeToast(page, "Scuba Thrower costs");
        const [toast, board] = await Promise.all(["#messages", ".board"].map((selector) => page.locator(selector).boundingBox()));
        assert.ok(toast && board && toast.y + toast.height <= board.y, `${size}: the toast covers the board`);

        await press(page, "How to play");
        assert.deepEqual(await cutOff(page, "dialog h2"), [], size);
        await press(page, "Close");
      }

      await api("POST", `${path}/resign`, player);
      await page.getByRole("dialog").getByText(/^Rank/).waitFor();
      for (const phone of PHONES) {
        await page.setViewportSize(phone);
        assert.deepEqual(await cutOff(page, "dialog :is(h2, .button)"), [], `the end screen at ${JSON.stringify(phone)}`);
      }
    });
  }

  test("the largest daily challenge shows every place, played or replayed, and the queen is not in hand", async (t) => {
    const definition = {
      ruleset: "modern-1", food: 90, tunnels: Array(8).fill(".".repeat(10)), waves: [{ turn: 0, count: 6 }],
      allowed_ants: ["fire", "ninja", "laser", "protector", "scary", "queen"],
    };
    const { page } = await visitNewGame(t, { definition });
    assert.equal(await page.locator(".card:has(:checked)").getAttribute("data-tool"), "fire");
    /** @param {string} controls */
    async function fits(controls) {
      await page.locator(controls).first().waitFor();
      for (const screen of [...PHONES, { width: 1366, height: 650 }]) {
        await page.setViewportSize(screen);
        await page.evaluate(() => scrollTo(0, 0));
        assert.deepEqual(await cutOff(page, `.place, ${controls}`), [], JSON.stringify(screen));
      }
    }
    await fits(".card, .end-turn");
    await page.getByRole("link", { name: "Replay" }).click();
    await fits(".scrubber .button");
  });

  test("a board too large for the screen says where the bees are, a crowd shows its armor, and the arrows work at once", async (t) => {
    const definition = { tunnels: [".".repeat(32)], waves: [{ turn: 1, count: 3, armor: 2 }, { turn: 1, count: 2, armor: 7 }] };
    const { page, player, path } = await visitNewGame(t, { definition });
    await page.locator(".edges").getByText("▶ more").waitFor();
    await api("POST", `${path}/turns`, player);
    await page.locator(".edges").getByText("▶ 5 bees").waitFor();
    assert.equal(await page.locator(".census").textContent(), "×52–7");

    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").getAttribute("data-place"), "tunnel_0_1");
    await choose(page, "wall");
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").getAttribute("data-place"), "tunnel_0_2", "after a click on a card");
    assert.equal(await page.locator(".card:has(:checked)").getAttribute("data-tool"), "wall");
  });
});
