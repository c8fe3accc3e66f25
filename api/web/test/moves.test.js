import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, choose, hold, place, press, seeAnt, seeNotice, seeStat, seeToast, settle, stopClock, visitNewGame } from "./support/fixture.js";

// The bee enters at once, and its second sting destroys a Bush in the last place.
const SIEGE = { tunnels: ["...."], waves: [{ turn: 0, count: 1, armor: 50 }, { turn: 90, count: 1 }], food: 30 };
const CALM = { tunnels: ["...."], waves: [{ turn: 90, count: 1 }], food: 30 };
const COVERED_HARVESTER = ["harvester", "bush"].map((ant_type) => ({ ant_type, place: "0_3" }));

describe("a move belongs to the board that the player saw", { concurrency: 2 }, () => {
  test("a removal or a placement that a turn overtakes is refused, and not sent again", async (t) => {
    const { page, player, path } = await visitNewGame(t, { definition: SIEGE, turn_seconds: 600 }, { failures: /409|412/ });
    await api("POST", `${path}/turns`, player, { moves: COVERED_HARVESTER, count: 1 });
    await seeStat(page, "turn", 1);

    for (const [tool, name, turn] of /** @type {const} */ ([["remover", "tunnel_0_3", 2], ["fire", "tunnel_0_2", 3]])) {
      const lag = await hold(page, "**/turns");
      await choose(page, tool);
      await place(page, name).click();
      await lag.reached;
      const { version } = await api("POST", `${path}/turns`, player);
      await seeStat(page, "turn", turn);
      lag.release();
      await settle(page);
      await seeToast(page, "That turn has ended");
      assert.equal((await api("GET", path)).version, version, tool);
    }
  });

  test("while the clock's turn is still being shown, a click and N mean the turn before", async (t) => {
    const { page, player, path } = await visitNewGame(t, { definition: SIEGE, turn_seconds: 600 },
      { reducedMotion: "no-preference", failures: /409/, clock: true });
    await stopClock(page);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    const { version } = await api("POST", `${path}/turns`, player);
    await page.locator("summary", { hasText: "1 bee advanced" }).waitFor();
    await seeStat(page, "turn", 0);

    await place(page, "tunnel_0_0").dispatchEvent("click");
    await page.keyboard.press("n");
    await seeToast(page, "That turn has ended");
    await page.clock.resume();
    await settle(page);
    assert.equal((await api("GET", path)).version, version);
  });

  test("three presses of End turn while offline end one turn", async (t) => {
    const { page, path } = await visitNewGame(t, { definition: CALM }, { failures: /net::ERR_/ });
    await page.context().setOffline(true);
    for (let presses = 0; presses < 3; presses++) await press(page, "End turn");
    // Chromium may announce that it is offline before it stops new requests, and the reopened stream then stays up.
    await page.evaluate(() => dispatchEvent(new Event("offline")));
    await seeNotice(page, "Connection lost");
    await page.context().setOffline(false);
    await seeStat(page, "turn", 1);
    await settle(page);
    assert.equal((await api("GET", path)).turn, 1);
  });

  test("a stall is shown, and presses made during it end no more turns", async (t) => {
    const { page, path } = await visitNewGame(t, { definition: CALM });
    const stall = await hold(page, "**/turns");
    await press(page, "End turn");
    await page.locator(".end-turn[aria-busy]").waitFor();
    await press(page, "End turn");
    await seeNotice(page, "Waiting for the server");
    await page.keyboard.press("n");
    await place(page, "tunnel_0_0").click();
    stall.release();
    await seeToast(page, "what you pressed meanwhile was not done");
    await settle(page);
    assert.equal((await api("GET", path)).version, 2);

    await press(page, "End turn");
    await seeStat(page, "turn", 2);
  });

  test("a press does not overtake the question about deep water", async (t) => {
    const { page, path } = await visitNewGame(t, { definition: { ...CALM, tunnels: ["~..."] } });
    const lag = await hold(page, "**/legal-moves");
    await place(page, "water_0_0").click();
    await page.keyboard.press("n");
    await seeToast(page, "so that was not done");
    lag.release();
    await press(page, "Cancel");
    await settle(page);
    assert.equal((await api("GET", path)).version, 1);
  });

  test("the remover asks before it takes the queen", async (t) => {
    const { page, path } = await visitNewGame(t, { definition: { ...CALM, ruleset: "modern-1" } });
    await choose(page, "queen");
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "queen");
    await choose(page, "remover");
    for (const [answer, ants] of /** @type {const} */ ([["Cancel", 1], ["Remove", 0]])) {
      await place(page, "tunnel_0_0").press("Enter");
      await press(page, answer);
      await settle(page);
      assert.equal((await api("GET", path)).places[0].ants.length, ants, answer);
    }
  });

  test("a double click or a held key acts once", async (t) => {
    const { page, player, path } = await visitNewGame(t, { definition: CALM });
    await api("POST", `${path}/turns`, player, { moves: COVERED_HARVESTER, count: 0 });
    await seeAnt(page, "tunnel_0_3", "bush");
    await choose(page, "remover");
    await place(page, "tunnel_0_3").click();
    await settle(page);
    // The second half of a double click, which comes after the Bush has gone from the screen.
    await place(page, "tunnel_0_3").dispatchEvent("click", { detail: 2 });
    // Both clicks are made first, since a loaded machine would stamp real ones too far apart.
    await page.locator(".end-turn").evaluate((button) => {
      button.focus();
      for (const click of [1, 2].map((detail) => new MouseEvent("click", { detail }))) button.dispatchEvent(click);
    });
    await settle(page);
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await settle(page);

    const { turn, places } = await api("GET", path);
    assert.deepEqual([turn, places[3].ants.length], [2, 1]);
  });

  test("quick play runs ahead of the answers and the animation", async (t) => {
    const { page, path } = await visitNewGame(t, { definition: SIEGE }, { reducedMotion: "no-preference", clock: true });
    await stopClock(page);
    const lag = await hold(page, "**/turns");
    for (const key of ["n", "n", "1", "Enter", "n"]) await page.keyboard.press(key);
    lag.release();
    await settle(page);
    const { items } = await api("GET", `${path}/events?after=1`);
    assert.deepEqual(items.map((/** @type {any} */ { type, turn }) => `${type} ${turn}`),
      ["turn_advanced 0", "turn_advanced 1", "ant_placed 2", "turn_advanced 2"]);
  });
});
