import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { api, placements, press, visit, wonGame } from "./support/fixture.js";

describe("axe-core finds nothing serious", { concurrency: 2 }, () => {
  for (const [size, viewport] of Object.entries({ desktop: { width: 1100, height: 720 }, phone: { width: 375, height: 667 } })) {
    test(`on any page of the game, on a ${size}`, async (t) => {
      const [player, other] = await Promise.all([api("POST", "/players"), api("POST", "/players")]);
      const [won, watched, played] = await Promise.all([
        wonGame(player), api("POST", "/games", other), api("POST", "/games", player, { scenario: "modern.hard", turn_seconds: 600 }),
      ]);
      await api("POST", `/games/${played.id}/turns`, player, { moves: placements("harvester 0_0"), count: 7 });
      const page = await visit(t, `games/${played.id}`, { player, viewport });
      await checkAccessibility(page, "a game");

      const routes = [
        "scenarios", "scenarios/modern.easy", "leaderboards", "games", "account", "nowhere",
        `games/${watched.id}`, `games/${won.id}/replay`, `games/${won.id}`,
      ];
      for (const route of routes) {
        const before = await page.locator("main > *").elementHandle();
        await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
        await before?.waitForElementState("hidden");
        await checkAccessibility(page, route);
      }
      await press(page, "Result");
      await checkAccessibility(page, "the end screen");
    });
  }
});
