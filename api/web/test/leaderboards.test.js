import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { api, passTimeUntil, see, server, visit } from "./support/fixture.js";

const DEFINITION = { tunnels: ["........"], waves: [{ turn: 2, count: 1 }], food: 4 };

test("a board charts its scores, lists its winners and keeps up, and leads to a player's ranks", async (t) => {
  const [ada, bob, cy] = await Promise.all([1, 2, 3].map(() => api("POST", "/players")));
  await api("POST", "/scenarios", ada, { id: "league", title: "The League", definition: DEFINITION });
  /** @type {(player: any, wins: boolean) => Promise<unknown>} */
  async function finish(player, wins) {
    const { id } = await api("POST", "/games", player, { scenario: "league" });
    if (!wins) return api("POST", `/games/${id}/resign`, player);
    return api("POST", `/games/${id}/turns`, player, { moves: [{ ant_type: "thrower", place: "0_0" }], count: 99 });
  }
  await finish(ada, true);
  await finish(bob, false);
  moveWeekBack("league");
  await finish(ada, false);
  await finish(bob, true);

  const page = await visit(t, "leaderboards/league/week", { player: bob, clock: true, viewport: { width: 375, height: 667 } });
  await page.getByRole("img", { name: /1 player, including you$/ }).waitFor();
  await see(page, "beats 50% of players");
  await finish(cy, false);
  await passTimeUntil(page.getByText("beats 66.7% of players"));
  await page.getByRole("link", { name: cy.name }).waitFor();
  await checkAccessibility(page, "a leaderboard");

  const winners = page.getByRole("region", { name: "Past winners" });
  await winners.getByRole("link", { name: "Week 53 of 2020" }).click();
  await see(page, "Week 53 of 2020: 2 players");
  await winners.getByRole("link", { name: ada.name }).click();
  await page.getByRole("heading", { name: ada.name }).waitFor();
  const ranks = await page.locator(".rank-chart [role=img]").evaluateAll((points) => points.map((point) => point.ariaLabel?.split(": ")[1]));
  assert.deepEqual(ranks, ["rank 1 of 2", "rank 2 of 3"]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await checkAccessibility(page, "a player");
});

/** @param {string} scenario Its board for this week becomes that of 2020-W53, since the server's clock cannot be moved. */
function moveWeekBack(scenario) {
  const moves = ["entries", "score_counts"].map((table) => `update ${table} set period = '2020-W53' where scenario = '${scenario}' and period like '%W%';`);
  execFileSync("psql", ["--quiet", "--no-psqlrc", "--host", server.socketFolder, "--port=5432", "--username=postgres", "--dbname=postgres", "--command", moves.join("")]);
}
