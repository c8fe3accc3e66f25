import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, choose, place, press, seeAnt, seeStat, seeToast, visit, visitNewGame } from "./support/fixture.js";

describe("playing", { concurrency: true }, () => {
  test("a newcomer wins by clicking, watched from a second page, then scrubs the replay", async (t) => {
    const page = await visit(t, "", { reducedMotion: "no-preference", permissions: ["clipboard-read", "clipboard-write"] });
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "thrower");

    await press(page, "Copy watch link");
    await seeToast(page, "Watch link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const watcher = await visit(t, link.split("#/")[1]);
    await watcher.getByText("You are watching").waitFor();
    assert.equal(await watcher.getByRole("button", { name: "End turn" }).count(), 0);

    const particles = await page.locator(".overlay").evaluateHandle((overlay) => {
      const seen = new Set();
      new MutationObserver(() => [...overlay.children].forEach((child) => seen.add(child.className))).observe(overlay, { childList: true });
      return seen;
    });
    for (let turn = 1; turn <= 8; turn++) {
      await press(page, "End turn");
      await Promise.all([seeStat(page, "turn", turn), seeStat(watcher, "turn", turn)]);
    }
    assert.deepEqual(await particles.evaluate((seen) => [...seen].sort()), ["particle ghost", "particle leaf", "particle number hit"]);
    for (const viewer of [page, watcher]) {
      const ending = viewer.getByRole("dialog", { name: "Victory!" });
      await ending.getByText("10,020").waitFor();
      await ending.getByText(/^Rank 1 of \d+ players?$/).waitFor();
    }

    await watcher.getByRole("link", { name: "Watch replay" }).click();
    const slider = watcher.getByRole("slider");
    for (const [turn, bees] of [[3, 2], [8, 0], [2, 1]]) {
      await slider.fill(String(turn));
      await seeStat(watcher, "turn", turn);
      assert.equal(await watcher.locator(".place .bee").count(), bees, `bees at turn ${turn}`);
    }
    await press(watcher, "Next");
    await watcher.getByText("Turn 3 of 8").waitFor();
    await press(watcher, "Play on from here");
    await watcher.getByRole("button", { name: "End turn" }).waitFor();
    await seeStat(watcher, "turn", 3);

    await page.getByRole("dialog").getByRole("button", { name: "Rematch" }).click();
    await seeStat(page, "turn", 0);
    await page.getByRole("link", { name: "Leaders" }).click();
    await page.locator("tr.highlight:visible", { hasText: "10,020" }).waitFor();
    await page.getByRole("link", { name: "Games" }).click();
    await page.getByRole("region", { name: "Your games" }).getByRole("link", { name: "Resume" }).click();
    await page.getByRole("button", { name: "End turn" }).waitFor();
  });

  test("range, water, refusals, the remover and resigning", async (t) => {
    const definition = { tunnels: ["..~....."], waves: [{ turn: 5, count: 2 }], food: 12 };
    const { page, path } = await visitNewGame(t, { definition }, { failures: /409/ });
    await page.getByRole("listitem", { name: "Turn 5: 2 bees with armor 3" }).waitFor();

    await choose(page, "long");
    await place(page, "tunnel_0_1").hover();
    const inRange = await page.locator(".in-range").evaluateAll((places) => places.map((place) => place.dataset.place));
    assert.deepEqual(inRange, ["tunnel_0_5", "tunnel_0_6", "tunnel_0_7"]);

    await place(page, "water_0_2").click();
    await press(page, "Cancel");
    assert.equal((await api("GET", path)).version, 1);
    await place(page, "water_0_2").click();
    await press(page, "Place it anyway");
    await page.locator("summary", { hasText: "1 ant drowned" }).waitFor();

    await choose(page, "scuba");
    await place(page, "water_0_2").click();
    await seeAnt(page, "water_0_2", "scuba");
    const dimmed = await page.locator(".card.dear").evaluateAll((cards) => cards.map((card) => card.dataset.tool));
    assert.deepEqual(dimmed.sort(), ["ninja", "scuba", "stun"]);
    await place(page, "tunnel_0_0").click();
    await seeToast(page, "Scuba Thrower costs 5 food, and you have 4.");

    await choose(page, "harvester");
    await place(page, "water_0_2").click();
    await seeToast(page, "Tunnel 1, place 3 is taken.");

    await choose(page, "remover");
    await place(page, "tunnel_0_4").click();
    await seeToast(page, "Tunnel 1, place 5 has no ant to remove.");
    await place(page, "water_0_2").click();
    await page.locator(".ant").waitFor({ state: "detached" });

    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await page.getByRole("dialog", { name: "Defeat" }).getByText("This game is unranked").waitFor();
  });
});
