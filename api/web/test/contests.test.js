/** @import {Locator, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { checkAccessibility } from "./support/axe.js";
import { allAnswered, api, choose, place, press, revoke, seeAnt, seeToast, visit } from "./support/fixture.js";

const FAR_OFF = "2099-01-01T00:00:00Z";
const LONG_AGO = "2001-01-01T00:00:00Z";
const WIN = { moves: [{ ant_type: "thrower", place: "0_0" }], count: 100 };

/**
 * @param {string} id
 * @param {object} [settings]
 */
async function organize(id, settings) {
  const organizer = await api("POST", "/players");
  await api("POST", "/contests", organizer, { id, scenario: "default", rounds: 2, closes_at: FAR_OFF, ...settings });
  return { organizer, path: `/contests/${id}` };
}

/**
 * Enters a new player, who wins so many rounds.
 * @param {string} path
 * @param {number} wins
 * @param {string} [code]
 */
async function entrant(path, wins, code) {
  const player = await api("POST", "/players");
  await api("POST", `${path}/join`, player, { code });
  for (let round = 0; round < wins; round++) await api("POST", `/games/${(await api("POST", `${path}/games`, player)).id}/turns`, player, WIN);
  return player;
}

/** @type {(page: Page, button: string) => Promise<string[]>} Gives the lines of the file that a button downloads. */
async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return (await readFile(await file.path(), "utf8")).split("\r\n").slice(0, -1);
}

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const see = (page, text) => page.getByText(text).first().waitFor();

/** @type {(page: Page, key: string) => Promise<void>} */
const manage = (page, key) => page.getByRole("row", { name: key }).getByRole("button", { name: "Manage" }).click();

/**
 * Runs the page's clock on, half a minute at a time, until something appears.
 * @param {Page} page
 * @param {Locator} wanted
 */
async function passTimeUntil(page, wanted) {
  for (let steps = 0; steps < 100 && !await wanted.isVisible(); steps++) {
    await page.clock.fastForward(30_000);
    await allAnswered(page);
    await sleep(100);
  }
  await wanted.waitFor();
}

describe("contests", { concurrency: 2 }, () => {
  test("an organizer creates one, pastes a roster and downloads its codes and standings", async (t) => {
    const page = await visit(t, "contests", { timezoneId: "Asia/Kolkata", locale: "en-GB", failures: /422/ });
    await page.getByRole("link", { name: "Organize one" }).click();
    await page.getByLabel("Title").fill("Café <b>week</b> 9");
    await page.getByLabel("Deadline (Asia/").fill("2099-03-08T23:59");
    await page.getByLabel("Scenario").fill("ful");
    await press(page, "Create the contest");
    await page.getByRole("alert").filter({ hasText: "ful" }).waitFor();
    await checkAccessibility(page, "a new contest");
    await page.getByLabel("Scenario").fill("default");
    await press(page, "Create the contest");
    await page.getByRole("heading", { name: "Café <b>week</b> 9" }).waitFor();
    await see(page, /Closes Sun,? 8 Mar 2099, 23:59 GMT\+5:30/);
    const path = "/contests/cafe-b-week-b-9";
    assert.equal((await api("GET", path)).closes_at, "2099-03-08T18:29:00.000Z");

    const others = Array.from({ length: 1100 }, (_, index) => `s${index}`);
    /** @param {string[]} lines Set at once, since typing so many takes Chromium seconds. */
    async function paste(...lines) {
      await page.getByLabel("Keys, one to a line").evaluate((field, value) => void Object.assign(field, { value }), lines.join("\r\n"));
      await press(page, "Add and make codes");
    }
    await paste("s1\tAda");
    await see(page, "Line 1 has more than one column");
    await paste(...others, "S0");
    await see(page, "“S0” is on line 1 and again on line 1101");
    await paste("00123", "", "=1+1", ` O'Brien, "Pat" `, ...others, "");
    await see(page, "1,103 codes made");
    const codes = await downloaded(page, "Download the codes");
    assert.equal(codes.length, 1104);
    assert.deepEqual(codes.slice(0, 4).map((line) => line.replace(/,[\w-]{19},http.*/, "")), ["\uFEFFkey,code,link", "'00123", "'=1+1", `"O'Brien, ""Pat"""`]);
    const [, code, link] = codes[1].split(",");
    assert.ok(link.endsWith(`/#${path}?code=${code}`), link);
    await checkAccessibility(page, "the organizer's page");

    const ada = await entrant(path, 1, code);
    const standings = await downloaded(page, "Download the standings");
    assert.equal(standings.length, 1104);
    assert.match(standings[1], new RegExp(`^1,[^,]+,'00123,${ada.name},[^,]+,10020,501,`));
    await page.getByRole("region", { name: "Results" }).getByRole("checkbox").check();
    assert.match((await downloaded(page, "Download the standings"))[1], /,00123,/);
  });

  test("an organizer reissues, disqualifies, extends, closes and deletes", async (t) => {
    const { organizer, path } = await organize("managed", { access: "roster" });
    const { items } = await api("POST", `${path}/entrants`, organizer, { keys: ["key-a", "key-b", "key-c"] });
    await entrant(path, 1, items[0].code);
    const page = await visit(t, "contests/managed/manage", { player: organizer, timezoneId: "America/Los_Angeles", locale: "en-US", failures: /403|422/ });
    const listed = async () => (await api("GET", `${path}/entrants`, organizer)).items;

    await manage(page, "key-a");
    await checkAccessibility(page, "an entrant's dialog");
    await press(page, "Make a new code");
    const heir = await entrant(path, 0, await page.locator(".code").innerText());
    await press(page, "Done");
    await manage(page, "key-a");
    await press(page, "Remove");
    await page.getByRole("dialog", { name: "Remove key-a?" }).getByRole("button", { name: "Remove" }).click();
    await page.getByRole("dialog").getByRole("alert").getByText("disqualify them instead").waitFor();
    await press(page, "Disqualify");
    await page.getByRole("row", { name: `${heir.name} disqualified` }).waitFor();
    await manage(page, "key-c");
    await press(page, "Remove");
    await page.getByRole("dialog", { name: "Remove key-c?" }).getByRole("button", { name: "Remove" }).click();
    await page.getByRole("row", { name: "key-c" }).waitFor({ state: "detached" });

    await page.getByLabel("Deadline for all").fill("2099-07-01T12:00");
    await press(page, "Move the deadline");
    await seeToast(page, /Jul 1, 2099, 12:00\sPM PDT/);
    await page.getByLabel("Key or name").fill("Y-B");
    await press(page, "Find");
    await page.getByRole("row", { name: "key-a" }).waitFor({ state: "detached" });
    await manage(page, "key-b");
    await page.getByLabel("Their deadline").fill("2099-06-01T12:00");
    await press(page, "Save their deadline");
    await see(page, /The deadline cannot be before the contest's own, Wed, Jul 1, 2099, 12:00\sPM PDT/);
    await page.getByLabel("Their deadline").fill("2099-12-01T12:00");
    await press(page, "Save their deadline");
    await see(page, /Until .*Dec 1, 2099, 12:00\sPM PST/);
    assert.equal((await listed())[1].closes_at, "2099-12-01T20:00:00.000Z");
    await manage(page, "key-b");
    await press(page, "Take the extension back");
    await page.getByText("Until Tue").waitFor({ state: "detached" });

    await press(page, "Close now");
    await press(page, "Close it");
    await page.getByRole("region", { name: "Deadline" }).getByText(/^Closed /).waitFor();
    assert.equal((await api("GET", path)).status, "closed");
    await press(page, "Delete the contest");
    await press(page, "Delete it");
    await see(page, "There are no contests here");
  });

  test("an entrant follows their link, plays their rounds and meets the deadline", async (t) => {
    const { organizer, path } = await organize("played", { access: "roster", attempts: 2, standings: "at_close" });
    const [{ code }] = (await api("POST", `${path}/entrants`, organizer, { keys: ["s1"] })).items;
    const page = await visit(t, `contests/played?code=${code}`, { viewport: { width: 375, height: 667 }, failures: /409|ERR_FAILED/ });
    page.on("request", (request) => assert.ok(!request.url().includes(code)));
    await page.getByRole("timer").filter({ hasText: /days \d+ h/ }).waitFor();
    await see(page, "The standings are shown when the contest closes");
    await page.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, "Join");
    await see(page, "(s1)");
    await page.waitForURL((url) => !url.href.includes(code));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    await checkAccessibility(page, "an entrant's page");

    await press(page, "Play round 1");
    await choose(page, "thrower");
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "thrower");
    await page.locator(".contest-link", { hasText: /days \d+ h left$/ }).click();
    await press(page, "Resume round 1");
    await seeAnt(page, "tunnel_0_0", "thrower");
    const player = await page.evaluate(() => JSON.parse(localStorage.getItem("ants.player") ?? ""));
    await api("POST", `/games/${page.url().split("/").at(-1)}/turns`, player, { count: 100 });
    await page.getByRole("dialog", { name: "Victory!" }).getByRole("button", { name: "Next round" }).click();
    await see(page, "Round 2 · attempt 1");
    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await page.getByRole("dialog", { name: "Defeat" }).getByRole("button", { name: "Next round" }).click();
    await see(page, "2 of 2 rounds finished, 1 won, score 10,020");

    await page.getByRole("link", { name: "Go to attempt 2" }).click();
    await press(page, "Play round 1");
    await see(page, "Round 1 · attempt 2");
    await api("PATCH", path, organizer, { closes_at: LONG_AGO });
    await see(page, "This game takes no more moves");
    await press(page, "Next round");
    await see(page, "Final standings");
    await see(page, "Unfinished");
    assert.equal(await page.getByRole("button", { name: /^(Play|Resume) round/ }).count(), 0);
  });

  test("the page follows a deadline that is moved, and a failed check delays it only until the next", async (t) => {
    const { organizer, path } = await organize("timed");
    const page = await visit(t, "contests/timed", { clock: true, failures: /403/ });
    await press(page, "Join");
    await see(page, "Your rounds");
    await api("PATCH", path, organizer, { closes_at: new Date(Date.now() + 20.5 * 3_600_000).toISOString() });
    await passTimeUntil(page, page.getByRole("timer").filter({ hasText: /^(1\d|20) h/ }));

    await page.route(`**${path}`, (route) => route.fulfill({ status: 403, body: "no" }), { times: 1 });
    await api("PATCH", path, organizer, { closes_at: LONG_AGO });
    await passTimeUntil(page, page.getByText("Final standings"));
  });

  test("ending the last extension asks first, since it closes the contest", async (t) => {
    const { organizer, path } = await organize("extended", { access: "roster" });
    const [{ id }] = (await api("POST", `${path}/entrants`, organizer, { keys: ["late"] })).items;
    await api("PATCH", `${path}/entrants/${id}`, organizer, { closes_at: "2099-06-01T00:00:00Z" });
    const { closes_at } = await api("PATCH", path, organizer, { closes_at: LONG_AGO });
    // The page knows the server's time only to the second.
    await sleep(Date.parse(closes_at) + 1000 - Date.now());
    const page = await visit(t, "contests/extended/manage", { player: organizer });
    await manage(page, "late");
    await press(page, "Take the extension back");
    await page.getByRole("dialog", { name: "End the extension of late?" }).waitFor();
    assert.equal((await api("GET", path)).status, "open");
    await press(page, "End it");
    await page.getByRole("region", { name: "Deadline" }).getByText(/^Closed /).waitFor();
  });

  test("the standings file survives a lost answer and a network's sign-in page, and is never the public one", async (t) => {
    const { organizer, path } = await organize("filed", { access: "roster" });
    await api("POST", `${path}/entrants`, organizer, { keys: ["absent"] });
    const page = await visit(t, "contests/filed/manage", { player: organizer, failures: /401|net::ERR_/ });
    await page.route(/format=csv/, (route) => route.abort(), { times: 1 });
    await page.route(/format=csv/, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Welcome</h1>" }), { times: 1 });
    assert.match((await downloaded(page, "Download the standings"))[1], /,absent,/);

    await revoke(page, organizer);
    for (let presses = 0; presses < 2; presses++) {
      await press(page, "Download the standings");
      await seeToast(page, "token no longer works");
    }
    await page.getByRole("alert").getByText("no longer works").waitFor();
  });

  test("signing out in another tab takes keys off the screen", async (t) => {
    const { organizer, path } = await organize("shared-computer", { access: "roster" });
    const [{ code }] = (await api("POST", `${path}/entrants`, organizer, { keys: ["private-key"] })).items;
    for (const [player, view] of [[organizer, "/manage"], [await entrant(path, 0, code), ""]]) {
      const page = await visit(t, `contests/shared-computer${view}`, { player });
      await see(page, "private-key");
      const tab = await page.context().newPage();
      await tab.goto(new URL("#/account", page.url()).href);
      await press(tab, "Sign out");
      await tab.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
      await see(page, "You will play as a guest");
      assert.equal(await page.getByText("private-key").count(), 0);
    }
  });

  test("an entrant whose token is revoked is not told that their game is deleted", async (t) => {
    const { path } = await organize("lapsed");
    const player = await entrant(path, 0);
    const { id } = await api("POST", `${path}/games`, player);
    const page = await visit(t, `games/${id}`, { player, failures: /401|404/ });
    await revoke(page, player);
    // This reopens the stream, which now finds no such game.
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByRole("link", { name: "Replay" }).waitFor({ state: "detached" });
    assert.equal(await page.locator(".tip").textContent(), "Signed out Sign in again to go on.");
    await page.reload();
    await see(page, "if this page is private");
  });

  test("after the close anyone sees the standings, their spread and each replay", async (t) => {
    const { organizer, path } = await organize("public", { access: "roster" });
    const { items } = await api("POST", `${path}/entrants`, organizer, { keys: ["secret-a", "secret-b", "secret-c", "secret-d"] });
    const [best] = await Promise.all([2, 1, 1].map((wins, index) => entrant(path, wins, items[index].code)));
    const page = await visit(t, "contests/public");
    assert.equal(await page.getByRole("button", { name: "Games" }).count(), 0);

    const { secret } = await api("PATCH", path, organizer, { closes_at: LONG_AGO });
    await page.reload();
    await page.getByRole("img", { name: "5,000 to under 5,500: 2 entrants" }).waitFor();
    await page.getByRole("img", { name: "10,000 to under 10,500: 1 entrant" }).waitFor();
    await see(page, "The median is 5,010");
    assert.deepEqual(await page.locator('td[data-column="Rank"]').allInnerTexts(), ["1", "2", "2"]);
    const text = await page.locator("main").textContent();
    assert.ok(text?.includes(secret) && !text.includes("secret-"));
    await checkAccessibility(page, "final standings");

    await page.getByRole("row", { name: best.name }).getByRole("button", { name: "Games" }).click();
    await page.getByRole("link", { name: /Round 2\s*Won 10,020/ }).click();
    await see(page, "Turn 0 of 8");
    await page.getByRole("button", { name: "Download" }).waitFor();
  });
});
