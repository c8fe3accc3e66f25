import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, place, press, seeStat, stopClock, visit, visitNewGame } from "./support/fixture.js";

describe("time", { concurrency: true }, () => {
  test("the clock ends turns by itself, and counts down even if the browser's time is wrong", async (t) => {
    const page = await visit(t, "scenarios/full", {
      prepare: () => {
        const now = Date.now;
        Date.now = () => now() + 3_600_000;
      },
    });
    await press(page, "Play at 3 s a turn");
    await page.getByRole("timer").getByText("Clock starts with the first move").waitFor();
    await place(page, "tunnel_0_0").click();
    await page.getByRole("timer").getByText(/^[12]\.\d s$/).waitFor();
    await page.locator('[data-stat="turn"]', { hasNotText: /^0$/ }).waitFor();

    const { items } = await api("GET", `/${page.url().split("#/")[1]}/events`);
    assert.deepEqual([items[2].type, items[2].by], ["turn_advanced", "clock"]);
  });

  test("the countdown shows no fresh turn until a press would be for that turn", async (t) => {
    const definition = { tunnels: ["...."], waves: [{ turn: 0, count: 1, armor: 50 }] };
    const { page, player, path } = await visitNewGame(t, { definition, turn_seconds: 600 }, { reducedMotion: "no-preference", clock: true });
    await stopClock(page);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await api("POST", `${path}/turns`, player);
    await page.locator("summary", { hasText: "1 bee advanced" }).waitFor();
    await page.clock.runFor(150);
    await seeStat(page, "turn", 0);
    assert.equal(await page.getByRole("timer").textContent(), "Clock starts with the first move");
    await page.clock.resume();
    await page.getByRole("timer").getByText(/ min$/).waitFor();
  });

  test("animation skips ahead when many turns arrive at once", async (t) => {
    const definition = { tunnels: ["........"], waves: [{ turn: 0, count: 25, armor: 1000 }], custom_ants: [{ id: "rock", food_cost: 0, armor: 1000 }] };
    const { page, player, path } = await visitNewGame(t, { definition }, { reducedMotion: "no-preference" });
    const drawings = await page.locator('[data-place="tunnel_0_7"]').evaluateHandle((place) => {
      const count = { value: 0 };
      new MutationObserver(() => count.value++).observe(place, { childList: true });
      return count;
    });
    await api("POST", `${path}/turns`, player, { moves: [{ ant_type: "rock", place: "0_7" }], count: 30 });
    await seeStat(page, "turn", 30);

    assert.ok(await drawings.evaluate((count) => count.value) <= 4);
    assert.equal(await page.locator(".ant .pips").textContent(), "250");
    assert.equal(await page.locator(".swarm .tally").textContent(), "×25");
  });
});
