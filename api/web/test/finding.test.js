import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { startClockServer } from "./support/clock-server.js";
import { api, passTimeUntil, place, press, seeStat, seeToast, server, visit, wonGame } from "./support/fixture.js";

const DEFINITION = { tunnels: ["..."], waves: [{ turn: 5, count: 1 }], food: 7, max_turns: 33 };

describe("finding things", { concurrency: 2 }, () => {
  test("a leaderboard pins your row and counts its players, and Back returns to the same place in it", async (t) => {
    await api("POST", "/scenarios", await api("POST", "/players"), { id: "crowd", title: "The Crowd", definition: DEFINITION });
    async function enter() {
      const player = await api("POST", "/players");
      await api("POST", `/games/${(await api("POST", "/games", player, { scenario: "crowd" })).id}/resign`, player);
      return player;
    }
    // One at a time, or their games would crowd another test's off the first page of those in progress.
    for (let others = 0; others < 54; others++) await enter();
    const player = await enter();
    const page = await visit(t, "leaderboards/crowd", { player, viewport: { width: 375, height: 667 } });
    await page.getByRole("heading", { name: "Leaders of The Crowd" }).waitFor();
    await page.getByText("55 players. Days, weeks and months are in UTC.").waitFor();
    await page.locator(".pinned", { hasText: player.name }).waitFor();

    await press(page, "Show more");
    const link = page.getByRole("link", { name: "Replay" }).nth(53);
    await link.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await link.dispatchEvent("click");
    await page.getByRole("slider").waitFor();
    await page.goBack();
    await link.waitFor();
    assert.ok(scrolled > 1000);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
  });

  test("the Today board of an open page starts afresh at midnight in UTC, and not before", async (t) => {
    const [owl, lark] = await Promise.all([api("POST", "/players"), api("POST", "/players")]);
    await api("POST", "/scenarios", owl, { id: "overnight", definition: DEFINITION });
    const { url, setClock } = await startClockServer(t, server.socketFolder);
    /** @type {(player: {token: string}, time: string) => Promise<void>} */
    async function finishAt(player, time) {
      await setClock(time);
      /** @type {(path: string, body: object) => Promise<any>} */
      const post = async (path, body) =>
        (await fetch(`${url}/v1${path}`, { method: "POST", headers: { Authorization: `Bearer ${player.token}` }, body: JSON.stringify(body) })).json();
      const { finished_at } = await post(`/games/${(await post("/games", { scenario: "overnight" })).id}/resign`, {});
      assert.equal(Date.parse(finished_at), Date.parse(time));
    }

    await finishAt(owl, "2021-02-24T23:00:00Z");
    const page = await visit(t, "leaderboards/overnight/day", { origin: url, player: owl, clock: true, timezoneId: "America/Los_Angeles" });
    await finishAt(lark, "2021-02-24T23:59:59.999Z");
    await passTimeUntil(page.getByText("2 players."));
    await page.locator("tr.highlight:visible", { hasText: owl.name }).waitFor();

    await setClock("2021-02-25T00:00:00Z");
    await passTimeUntil(page.getByText("The top spot is yours to take"));
    await page.getByText("0 players.").waitFor();
    await page.getByRole("region", { name: "Past winners" }).getByRole("link", { name: owl.name }).waitFor();

    await finishAt(lark, "2021-02-25T00:00:00Z");
    await passTimeUntil(page.getByText("1 player."));
    const today = page.locator("section", { has: page.getByRole("navigation", { name: "Period" }) });
    await today.getByRole("link", { name: lark.name }).waitFor();
    assert.equal(await today.getByRole("link", { name: owl.name }).count(), 0);
  });

  test("your games have titles and marks, stay up to date, and can be filtered, deleted, and resumed from the home page", async (t) => {
    const player = await api("POST", "/players");
    const moving = await api("POST", "/games", player, { scenario: "full" });
    const idler = await api("POST", "/players");
    for (let idle = 0; idle < 205; idle++) await api("POST", "/games", idler);
    const fork = await api("POST", `/games/${(await wonGame(player)).id}/forks`, player, { version: 2 });
    const custom = await api("POST", "/games", player, { definition: DEFINITION });
    await api("POST", `/games/${moving.id}/turns`, player);

    const page = await visit(t, "", { player, clock: true });
    assert.ok(page.url().endsWith(moving.id));
    await page.getByRole("link", { name: "Games" }).click();
    const mine = page.getByRole("region", { name: "Your games" });
    const names = mine.locator('td[data-column="Scenario"]');
    await names.nth(3).waitFor();
    assert.deepEqual(await names.allTextContents(), ["Custom gameunranked", "First Stepsfork", "First Steps", moving.scenario_title]);
    assert.equal(await mine.getByRole("button", { name: "Delete" }).count(), 2);
    const live = await page.getByRole("region", { name: "In progress" }).getByRole("link", { name: "Resume" }).first().getAttribute("href");
    assert.equal(live, `#/games/${moving.id}`, "the oldest game was moved in last");

    await page.getByRole("link", { name: "Unfinished" }).click();
    await names.nth(3).waitFor({ state: "detached" });
    await mine.getByRole("row", { name: "fork" }).getByRole("button", { name: "Delete" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await seeToast(page, "Game deleted");
    assert.equal(await names.count(), 2);
    const { items } = await api("GET", `/games?player=${player.id}`);
    assert.deepEqual([items.length, items.some((/** @type {any} */ { id }) => id === fork.id)], [3, false]);
    assert.equal(await page.locator(`[href$="${fork.id}"]`).count(), 0, "nor is it among those in progress");

    await api("DELETE", `/games/${custom.id}`, player);
    await passTimeUntil(page.locator(`[href$="${custom.id}"]`).first(), false);
  });

  test("a download that fails says so, a downloaded replay opens on the site, and another file is refused in few words", async (t) => {
    const { id } = await wonGame(await api("POST", "/players"));
    const page = await visit(t, `games/${id}/replay`, { failures: /422|503/ });
    const download = page.waitForEvent("download");
    await page.route("**/replay", (route) => route.fulfill({ status: 503, headers: { "Retry-After": "60" } }), { times: 1 });
    await press(page, "Download");
    await seeToast(page, "cannot be reached");
    await press(page, "Download");
    const saved = await (await download).path();

    await page.getByRole("link", { name: "Games" }).click();
    await page.getByText("You are not signed in").waitFor();
    /** @param {string} text */
    const open = (text) => page.locator("[type=file]").setInputFiles({ name: "notes.json", mimeType: "application/json", buffer: Buffer.from(text) });
    for (const text of ["hello", '{"name": "a package"}']) {
      await open(text);
      await seeToast(page, "That file is not a replay");
    }
    assert.equal(await page.locator("#account").textContent(), "Account");
    await open(JSON.stringify({ format: 1, definition: {}, a: 1, b: 2, c: 3, d: 4, e: 5 }));
    await seeToast(page, /^That replay cannot be played: .*; and \d+ more\.$/);
    await page.locator("[type=file]").setInputFiles(saved);
    await page.getByRole("slider").fill("2");
    await seeStat(page, "turn", 2);
    await place(page, "tunnel_0_7").locator(".bee").waitFor();
    await page.locator("summary", { hasText: "Turn 1: 1 bee flew in" }).waitFor();
    await page.locator(".hud").getByText("· imported").waitFor();
    await page.getByRole("link", { name: "Games" }).click();
    await page.getByRole("region", { name: "Your games" }).getByText("imported").waitFor();
  });

  test("scenarios are grouped, searched and ordered, described in full, and listed in their author's account", async (t) => {
    const player = await api("POST", "/players");
    const stunner = { id: "zapper", food_cost: 1, armor: 1, throw: { max_range: 2, damage: 0, effect: "stun", effect_turns: 9 } };
    for (const id of ["quagmire-a", "quagmire-b", "quagmire-c"]) {
      await api("POST", "/scenarios", player, { id, title: `Title of ${id}`, definition: { ...DEFINITION, custom_ants: [stunner] } });
    }
    await api("PATCH", "/scenarios/quagmire-c", player, { listed: false });
    await api("POST", `/games/${(await api("POST", "/games", player, { scenario: "quagmire-a" })).id}/resign`, player);

    const page = await visit(t, "scenarios", { player });
    assert.deepEqual(await page.locator(".scenarios h2").allTextContents(), ["Classic", "Modern", "Challenges", "Published"]);
    const titles = () => page.locator(".scenarios h3").allTextContents();
    await page.getByLabel("Search scenarios").fill("Quagm");
    await press(page, "Search");
    await page.locator('[data-scenario="default"]').waitFor({ state: "detached" });
    assert.deepEqual(await titles(), ["Title of quagmire-a", "Title of quagmire-b"]);
    await page.getByRole("link", { name: "Newest first" }).click();
    await page.locator("[aria-current]", { hasText: "Newest first" }).waitFor();
    assert.deepEqual(await titles(), ["Title of quagmire-b", "Title of quagmire-a"]);
    assert.equal(await page.getByRole("link", { name: "Leaderboard: 1 player" }).getAttribute("href"), "#/leaderboards/quagmire-a");

    await page.getByRole("link", { name: "Title of quagmire-a" }).click();
    await page.getByText("You start with 7 food, and have 33 turns to win.").waitFor();
    await page.locator("p", { hasText: /stuns .* for 9 turns/ }).waitFor();

    await page.locator("#account").click();
    await page.getByRole("region", { name: "Record" }).getByText("Title of quagmire-a: 0 points, rank 1").waitFor();
    await page.getByRole("region", { name: "Your scenarios" }).getByText("Title of quagmire-c: 0 playersunlisted").waitFor();
  });
});
