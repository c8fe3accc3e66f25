import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, choose, place, press, seeAnt, seeNotice, seeStat, seeToast, server, settle, visitNewGame } from "./support/fixture.js";
import { startRelay } from "./support/relay.js";

describe("recovery", { concurrency: true }, () => {
  test("a reload, a lost connection and a hidden tab all resume the game", async (t) => {
    const relay = await startRelay(t, server.port);
    const { page, player, path } = await visitNewGame(t, { scenario: "full" }, { origin: relay.url, failures: /net::ERR_/ });
    await place(page, "tunnel_1_0").click();
    await seeAnt(page, "tunnel_1_0", "thrower");

    await page.goto(relay.url);
    await seeAnt(page, "tunnel_1_0", "thrower");
    await page.reload();
    await page.locator("summary", { hasText: "Thrower Ant placed" }).waitFor();
    await press(page, "End turn");
    await seeStat(page, "turn", 1);

    relay.cut();
    await page.getByText("Connection lost").waitFor();
    await api("POST", `${path}/turns`, player, { count: 2 });
    relay.mend();
    await seeStat(page, "turn", 3);
    await page.getByText("Connection lost").waitFor({ state: "detached" });
    const told = await page.locator(".log li").allTextContents();
    assert.deepEqual(told.map((line) => line.split(":")[0]), ["Turn 2", "Turn 1", "Turn 0", "Turn 0"]);
    assert.equal(told.at(-1), "Turn 0: Thrower Ant placed.", "what happened before the reload");

    // A headless page is always visible, so the test has to say otherwise.
    /** @param {boolean} hidden */
    const setHidden = (hidden) => page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await setHidden(true);
    await api("POST", `${path}/turns`, player, { count: 100 });
    await setHidden(false);
    await page.getByRole("dialog", { name: "Defeat" }).waitFor();
  });

  test("a move that a reload cuts short is reported, and one that was answered is not", async (t) => {
    const { page } = await visitNewGame(t, {}, { failures: /net::ERR_/ });
    await page.route("**/turns", (route) => route.abort());
    await place(page, "tunnel_0_0").click();
    await seeNotice(page, "Waiting for the server");
    await page.reload();
    await seeToast(page, "Your last move did not reach the server");

    await page.unrouteAll();
    await place(page, "tunnel_0_0").click();
    await settle(page);
    await page.reload();
    await seeAnt(page, "tunnel_0_0", "thrower");
    assert.deepEqual(await page.evaluate("toasts"), []);
  });

  test("a move whose answer is lost is sent again, and happens once", async (t) => {
    const { page, path } = await visitNewGame(t, {}, { failures: /net::ERR_/ });
    await page.route("**/turns", async (route) => {
      await route.fetch();
      await route.abort();
    }, { times: 1 });

    await choose(page, "harvester");
    const retried = page.waitForResponse("**/turns");
    await place(page, "tunnel_0_0").click();
    assert.equal((await retried).status(), 200);
    await seeAnt(page, "tunnel_0_0", "harvester");
    const { version, food } = await api("GET", path);
    assert.deepEqual({ version, food }, { version: 2, food: 2 });
  });
});
