import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { api, visit, wonGame } from "./support/fixture.js";

test("the home page shows the feed, and adds to it live", async (t) => {
  const player = await api("POST", "/players");
  await wonGame(player);
  const page = await visit(t, "");
  const feed = page.getByRole("region", { name: "Lately" });
  await Promise.all([page.waitForResponse(/feed\/stream/), feed.scrollIntoViewIfNeeded()]);
  await feed.getByRole("listitem").filter({ hasText: player.name }).getByRole("link", { name: "10,020 points" }).waitFor();

  const title = "<b>News</b>";
  await api("POST", "/scenarios", player, { id: "in-the-news", title, listed: true, definition: { tunnels: ["..."], waves: [{ turn: 1, count: 1 }] } });
  const { id } = await api("POST", "/games", player, { scenario: "in-the-news" });
  await api("POST", `/games/${id}/turns`, player, { moves: [{ ant_type: "thrower", place: "0_0" }], count: 9 });
  await feed.getByText(`${player.name} set a record on ${title}`).waitFor();
  const lines = await feed.locator("li > span").allTextContents();
  assert.deepEqual(lines.slice(0, 2).map((line) => line.replace(/ with .*/, "")), [`${player.name} set a record on ${title}`, `${player.name} published ${title}`]);

  await page.setViewportSize({ width: 1100, height: 400 });
  await Promise.all([page.waitForEvent("requestfailed", (request) => request.url().includes("feed/stream")), page.evaluate(() => scrollTo(0, 0))]);
  await Promise.all([page.waitForResponse(/feed\/stream/), feed.getByRole("link").first().focus()]);
  assert.equal(await feed.locator("a:focus").count(), 1, "coming back into view keeps the focus");
  await checkAccessibility(page, "the feed");
});
