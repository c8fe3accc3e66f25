import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { entrant, WIN } from "./support/contests.js";
import { api, hold, press, see, seeNotice, seeStat, seeToast, server, visit } from "./support/fixture.js";
import { cutOff } from "./support/layout.js";

const PHONES = [{ width: 375, height: 553 }, { width: 750, height: 342 }];

/** @param {string} command */
const sql = (command) => execFileSync("psql", ["--quiet", "--no-psqlrc", "--host", server.socketFolder, "--port=5432", "--username=postgres", "--dbname=postgres", "--command", command]);

describe("the daily challenge", () => {
  test("a newcomer on a phone plays it from the home page, through a slow, a lost and a refused answer, and shares the result", async (t) => {
    const page = await visit(t, "", { viewport: { width: 375, height: 667 }, permissions: ["clipboard-read", "clipboard-write"], failures: /ERR_FAILED|403|404/ });
    assert.deepEqual(await cutOff(page, ".daily-offer, .masthead a:visible, .end-turn"), []);
    const slow = await hold(page, "**/v1/daily");
    await page.getByRole("link", { name: "Daily challenge" }).click();
    await seeNotice(page, "Waiting for the server");
    slow.release();
    await see(page, "Nobody has joined");
    await checkAccessibility(page, "the offer");
    for (const phone of PHONES.toReversed()) {
      await page.setViewportSize(phone);
      assert.deepEqual(await cutOff(page, ".daily .primary"), [], JSON.stringify(phone));
    }
    const { id, closes_at } = await api("GET", "/daily");

    await page.route("**/contests/*/games", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.getByRole("button", { name: "Play today's game" }).press("Enter");
    if (Date.parse(closes_at) - Date.now() < 15 * 60_000) await press(page, "Start"); // the real day is nearly over
    await seeStat(page, "turn", 0);
    await page.keyboard.press("n");
    await seeStat(page, "turn", 1);
    for (const name of ["Contests", "Daily challenge"]) await page.getByRole("link", { name, exact: true }).click();
    await see(page, "Resume your game");
    await page.locator(".brand").click();
    await seeStat(page, "turn", 1);

    // Rivals with every kind of score.
    sql(`insert into contest_entrants (id, contest_id, joined, attempt, score)
      select gen_random_uuid(), '${id}', true, 1, case when n < 4 then 100 * n else 10000 + 15 * n end from generate_series(1, 30) n`);
    await page.route("**/daily/scores?*", (route) => route.fulfill({ status: 403, body: "" }), { times: 1 });
    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await see(page, "its rank could not be loaded");
    await press(page, "Try again");
    await see(page, "Rank 31 of 31 so far · Streak: 1 day");
    await page.getByRole("img", { name: "0 to 199: 2 players, including you" }).waitFor();
    await checkAccessibility(page, "the end screen");
    await press(page, "Copy result");
    await seeToast(page, "Result copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()),
      `Ants daily ${id.slice(-10)}: lost, 0 points, rank 31 of 31, streak 1 day. ${server.url}/#/daily`);
    for (const phone of PHONES) {
      await page.setViewportSize(phone);
      assert.deepEqual(await cutOff(page, "dialog :is(h2, .button, .histogram)"), [], JSON.stringify(phone));
    }
    await page.getByRole("dialog").getByRole("link", { name: "Daily challenge" }).click();
    await see(page, "You lost, with 0 points");
  });

  test("a page that is open at midnight goes on to the new day, with the streak and yesterday's best game", async (t) => {
    const today = await api("GET", "/daily");
    const id = `daily.${new Date(Date.parse(today.opens_at) - 1).toISOString().slice(0, 10)}`;
    sql(`insert into contests select (jsonb_populate_record(c, '{"id": "${id}", "scenario": "default", "entrant_count": 0}')).* from contests c where id = '${today.id}'`);
    const [winner, player] = [await entrant(`/contests/${id}`, 1), await entrant(`/contests/${id}`, 0)];
    await api("POST", `/games/${(await api("POST", `/contests/${id}/games`, player)).id}/turns`, player, { ...WIN, count: 7 });
    const old = await api("GET", `/contests/${id}`, player);

    const page = await visit(t, "scenarios/default", { player, failures: /409/ });
    await page.route("**/v1/daily", (route) => route.fulfill({ json: { ...old, me: undefined, closes_at: new Date(Date.now() + 300_000) } }));
    await page.getByRole("link", { name: "Daily", exact: true }).click();
    await press(page, "Play today's game");
    await see(page, /The day ends in \d minutes/);
    sql(`update contests set closes_at = now(), latest_deadline = now(), next_deadline = now() where id = '${id}'`);
    await page.unrouteAll();
    await press(page, "Start");
    await seeToast(page, "That day has ended");
    await see(page, "Streak: 1 day.");
    await page.getByRole("listitem").filter({ hasText: `${player.name} (you)` }).getByText("100", { exact: true }).waitFor();
    await checkAccessibility(page, "yesterday's best");
    await press(page, `Watch ${winner.name}`);
    await page.locator(".scrubber").waitFor();
    assert.equal(await page.locator(".heading p").textContent(), winner.name, "a phone has room for no more");
  });
});
