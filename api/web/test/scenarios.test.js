import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, choose, place, press, seeAnt, visit } from "./support/fixture.js";

const MARKUP = '<img src="/x" onerror="alert(1)"><u>&amp;</u>';

describe("custom scenarios", { concurrency: true }, () => {
  test("a published scenario is listed, opens by id and is won with a custom ant, and its markup stays text", async (t) => {
    const frost = { id: "frost", name: MARKUP, description: MARKUP, food_cost: 1, armor: 2, watersafe: true, throw: { min_range: 0, max_range: 4, damage: 1 } };
    await api("POST", "/scenarios", await api("POST", "/players"), {
      id: "pond",
      title: MARKUP,
      description: MARKUP,
      definition: { tunnels: ["~.."], waves: [{ turn: 0, count: 1, armor: 1 }], allowed_ants: ["wall", "frost"], custom_ants: [frost] },
    });
    const page = await visit(t, "scenarios", { failures: /404/ });
    /** @param {string} selector */
    async function seeAsText(selector) {
      await page.locator(selector, { hasText: MARKUP }).first().waitFor();
      assert.equal(await page.locator("main img, main u").count(), 0);
    }

    await seeAsText('[data-scenario="pond"]');
    await page.getByLabel("Open a scenario by its id").fill(".");
    await press(page, "Open");
    await page.getByRole("alert").getByText("Nothing has the id “.”").waitFor();
    await page.getByLabel("Open a scenario by its id").fill(" Pond ");
    await press(page, "Open");
    await seeAsText(".roster");
    await press(page, "Play");
    await seeAsText(".palette");
    assert.equal(await page.getByRole("radio").count(), 3);

    await choose(page, "frost");
    await place(page, "water_0_0").click();
    await seeAnt(page, "water_0_0", "frost");
    await seeAsText(".log");
    await press(page, "End turn");
    await page.getByText("Rank 1 of 1 player").waitFor();
    await page.getByRole("link", { name: "Leaderboard" }).click();
    await seeAsText("h1");

    await page.goto(new URL("#/scenarios/no-such-pond", page.url()).href);
    await page.getByRole("alert").getByText(/scenario/).waitFor();
  });

  test("custom ants are told apart, and a beam is said to hit ants too", async (t) => {
    const custom_ants = [
      { id: "ray", name: "Frost Ant", food_cost: 1000, armor: 1000, beam: 2, description: "Harmless." },
      { id: "icicle", name: "Frost Thrower", food_cost: 1, armor: 1 },
      ...["frost-1", "frost-2"].map((id) => ({ id, name: "Frost", food_cost: 1, armor: 1 })),
    ];
    const definition = { ruleset: "modern-1", tunnels: ["..."], waves: [{ turn: 0, count: 1 }], custom_ants };
    await api("POST", "/scenarios", await api("POST", "/players"), { id: "frosts", definition });
    const page = await visit(t, "scenarios/frosts");
    assert.equal(await page.locator(".roster li", { hasText: "Harvester" }).locator("p").count(), 1, "a built-in ant is explained once");
    assert.match(await page.locator(".roster li", { hasText: "Frost Ant" }).textContent() ?? "", /burns your own ants.*Harmless\.$/);

    await press(page, "Play");
    await choose(page, "ray");
    assert.equal(await page.locator(".tip").textContent(), "Frost Ant It burns your own ants and every bee from its place to the hive with a beam of 2 damage that fades with distance and use.");
    await choose(page, "frost-2");
    assert.equal(await page.locator(".tip b").textContent(), "frost-2");
    const layers = await page.locator('[data-tool="ray"] > .sprite use').evaluateAll((uses) => uses.map((use) => use.getAttribute("href")));
    assert.deepEqual(layers, ["#hero", "#part-ray-gun"]);
    assert.deepEqual(await page.locator(".card .name", { hasText: "Frost" }).allTextContents(), ["Frost Ant", "Frost Thrower", "frost-1", "frost-2"]);
    const [dear, cheap] = await Promise.all(["ray", "icicle"].map((id) => page.locator(`[data-tool="${id}"] .cost`).boundingBox()));
    assert.equal(Math.round(dear?.height ?? 0), Math.round(cheap?.height ?? NaN), "a cost of 1000 stays on one line");
  });

  test("the largest colony scrolls to its far corner", async (t) => {
    const player = await api("POST", "/players");
    const definition = { tunnels: Array(8).fill(".".repeat(32)), waves: [{ turn: 0, count: 1000 }] };
    const { id } = await api("POST", "/games", player, { definition });
    const page = await visit(t, `games/${id}`, { player });

    const tallies = await page.locator(".swarm .tally").allTextContents();
    assert.equal(tallies.reduce((sum, tally) => sum + Number(tally.slice(1)), 0), 1000);
    await place(page, "tunnel_7_31").click();
    await seeAnt(page, "tunnel_7_31", "thrower");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
  });
});
