/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, hold, press, seeStat, seeToast, stopClock, visit, wonGame } from "./support/fixture.js";

/**
 * @param {TestContext} t
 * @param {string} [query]
 * @param {Parameters<typeof visit>[2]} [options]
 */
async function visitReplay(t, query = "", options = {}) {
  const { id } = await wonGame(await api("POST", "/players"));
  return visit(t, `games/${id}/replay${query}`, options);
}

/** @param {import("playwright-core").Page} page */
async function seeForkAt(page, turn = 0) {
  await page.getByRole("button", { name: "End turn" }).waitFor();
  await seeStat(page, "turn", turn);
}

describe("a replay", { concurrency: 2 }, () => {
  test("counts every press of Next behind a slow answer, and keeps its turn in its address", async (t) => {
    const page = await visitReplay(t, "", { clock: true });
    await stopClock(page);
    const lag = await hold(page, /turn=1$/);
    for (let presses = 0; presses < 7; presses++) await press(page, "Next");
    await press(page, "Back");
    lag.release();
    await page.getByText("Turn 6 of 8").waitFor();
    assert.match(page.url(), /replay\?turn=6$/);
    await page.clock.resume();
    await page.reload();
    await page.getByText("Turn 6 of 8").waitFor();
    assert.equal(await page.getByRole("slider").inputValue(), "6");
  });

  test("forks at the turn shown while Play animates the next", async (t) => {
    const page = await visitReplay(t, "?turn=3", { reducedMotion: "no-preference", clock: true });
    await stopClock(page);
    await page.getByRole("button", { name: "Play", exact: true }).dispatchEvent("click");
    await page.locator("summary", { hasText: "Turn 3:" }).waitFor();
    assert.equal(await page.getByRole("slider").inputValue(), "3");
    await page.getByRole("button", { name: "Play on from here" }).dispatchEvent("click");
    await seeForkAt(page, 3);
  });

  test("forks at the turn shown after a failed scrub, and not at all once the game is over", async (t) => {
    const page = await visitReplay(t, "?turn=99", { failures: /403/ });
    await page.getByText("Won at turn 8").waitFor();
    assert.ok(await page.getByRole("button", { name: "Play on from here" }).isDisabled());

    await page.getByRole("slider").fill("2");
    await seeStat(page, "turn", 2);
    await page.route(/turn=5$/, (route) => route.fulfill({ status: 403, body: "no" }));
    await page.getByRole("slider").fill("5");
    await seeToast(page, "status 403");
    assert.equal(await page.getByRole("slider").inputValue(), "2");
    await press(page, "Play on from here");
    await seeForkAt(page, 2);
  });
});
