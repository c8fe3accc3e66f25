import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { entrant, FAR_OFF, organize, WIN } from "./support/contests.js";
import { allAnswered, api, choose, passTimeUntil, place, press, revoke, see, seeAnt, seeStat, visit } from "./support/fixture.js";
import { cutOff } from "./support/layout.js";

describe("a contest, for entrants and onlookers", { concurrency: 2 }, () => {
  test("an entrant follows their link on a phone, plays their rounds, meets the deadline and is given more time", async (t) => {
    const { organizer, path, roster: [{ id, code }], passDeadline } = await organize("played", { keys: ["s1"], attempts: 2, visibility: "entrants", standings: "at_close" });
    const page = await visit(t, `contests/played?code=${code}`, { viewport: { width: 390, height: 720 }, clock: true, failures: /ERR_FAILED/ });
    page.on("request", (request) => assert.ok(!request.url().includes(code)));
    await page.getByRole("timer").filter({ hasText: /days \d+ h/ }).waitFor();
    await see(page, "Only entrants see the standings");
    await page.route("**/players", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, "Join");
    await see(page, "(s1)");
    await see(page, "The standings are shown when the contest closes");
    await page.waitForURL((url) => !url.href.includes(code));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await checkAccessibility(page, "an entrant's page");

    await press(page, "Play round 1");
    await choose(page, "thrower");
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "thrower");
    assert.deepEqual(await page.locator(".hud .button").allInnerTexts().then((texts) => texts.map((text) => text.split(" ").at(-1))), ["left", "Resign"]);
    assert.deepEqual(await cutOff(page, ".hud .button, .place, .end-turn"), []);
    await checkAccessibility(page, "a round");
    await page.locator(".contest-link", { hasText: /days \d+ h left$/ }).click();
    await press(page, "Resume round 1");
    await seeAnt(page, "tunnel_0_0", "thrower");
    await page.getByRole("link", { name: "Games", exact: true }).click();
    await page.getByRole("region", { name: "Your contest rounds" }).getByText("Round 1 of 2").waitFor();
    await page.locator(".brand").click();
    await seeAnt(page, "tunnel_0_0", "thrower");

    const player = await page.evaluate(() => JSON.parse(localStorage.getItem("ants.player") ?? ""));
    /** @param {object} body */
    const play = (body) => api("POST", `/games/${page.url().split("/").at(-1)}/turns`, player, body);
    await play({ count: 100 });
    await page.getByRole("dialog", { name: "Victory!" }).getByRole("button", { name: "Next round" }).click();
    await see(page, "Round 2 of 2 · attempt 1");
    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await page.getByRole("dialog", { name: "Defeat" }).getByRole("link", { name: "Your rounds" }).click();
    await see(page, "2 of 2 rounds finished, 1 won, score 10,020");

    await page.getByRole("link", { name: "Go to attempt 2" }).click();
    await press(page, "Play round 1");
    await see(page, "Round 1 of 2 · attempt 2");
    const { score } = await play({ ...WIN, count: 6 });
    assert.ok(score > 0);
    await seeStat(page, "turn", 6);
    await passDeadline();
    await see(page, `The deadline has passed. This round counts for ${score} points.`);
    assert.equal(await page.getByRole("button", { name: /Next round|Resign|End turn/ }).or(page.getByRole("timer")).count(), 0);

    await api("PATCH", `${path}/entrants/${id}`, organizer, { closes_at: FAR_OFF });
    await passTimeUntil(page.getByRole("button", { name: "End turn" }));
    await play({ count: 1 });
    await seeStat(page, "turn", 7);
    await api("POST", `${path}/close`, organizer);
    await page.getByRole("link", { name: "Your rounds" }).click();
    await see(page, "Final standings");
    await page.getByRole("link", { name: /Round 1\s*Unfinished \d/ }).waitFor();
    assert.equal(await page.getByRole("button", { name: /^(Play|Resume) round/ }).count(), 0);
  });

  test("a link with another code, where a classmate has joined, says who is entered and loses neither player", async (t) => {
    const { path, roster: [first, second] } = await organize("lab", { keys: ["key-a", "key-b"] });
    const classmate = await entrant(path, 0, first.code);
    const page = await visit(t, `contests/lab?code=${second.code}`, { player: classmate, failures: /403/ });
    await see(page, `This browser is entered as ${classmate.name} (key-a)`);
    assert.equal(await page.getByRole("button", { name: "Play round 1" }).count(), 0);
    await checkAccessibility(page, "a link with another code");
    await press(page, "Join with this link as a new player");
    await see(page, /You are entered as .* \(key-b\)/);

    await page.goto(new URL(`#/contests/lab?code=${first.code}`, page.url()).href);
    await press(page, "Join with this link as a new player");
    await page.getByRole("alert").getByText("has been used").waitFor();
    await press(page, `Switch to ${classmate.name}`);
    await press(page, `Stay as ${classmate.name}`);
    await see(page, `You are entered as ${classmate.name} (key-a)`);

    await page.goto(new URL(`#/contests/lab?code=${second.code}`, page.url()).href);
    await page.getByRole("button", { name: /^Switch to / }).click();
    await see(page, /You are entered as .* \(key-b\)/);
    assert.equal(await page.evaluate(() => JSON.parse(localStorage.getItem("ants.others") ?? "").length), 1);
  });

  test("opening a link with one's own new code does not use it up", async (t) => {
    const { organizer, path, roster: [{ id, code }] } = await organize("moving", { keys: ["s1"] });
    const player = await entrant(path, 0, code);
    const fresh = await api("POST", `${path}/entrants/${id}/code`, organizer);
    await see(await visit(t, `contests/moving?code=${fresh.code}`, { player }), "Who is playing?");
    assert.equal((await api("GET", `${path}/entrants`, organizer)).items[0].code, fresh.code);
  });

  test("a wrong or late code signs nobody up, and says why", async (t) => {
    const { organizer, path, roster: [{ id, code }], passDeadline } = await organize("late", { keys: ["s1"] });
    await passDeadline();
    const page = await visit(t, "contests/late", { failures: /403|409/ });
    await see(page, "It is being graded");
    await see(page, "The results are private");
    for (const [given, why] of [["AAAA-AAAA-AAAA-AAAA", "no code for the contest"], [code, "Ask the staff for an extension"]]) {
      await page.getByLabel("Your code").fill(given);
      await press(page, "Join");
      await page.getByRole("alert").getByText(why).waitFor();
    }
    assert.equal(await page.locator("#account").textContent(), "Account");
    await api("PATCH", `${path}/entrants/${id}`, organizer, { closes_at: FAR_OFF });
    await press(page, "Join");
    await see(page, "with your extension");
  });

  test("an open page follows the standings and the deadline, and says so while it cannot", async (t) => {
    const { organizer, path, passDeadline } = await organize("timed");
    const page = await visit(t, "contests/timed", { clock: true, failures: /403/ });
    await press(page, "Join");
    await see(page, "Your rounds");
    const leader = await entrant(path, 1);
    await api("PATCH", path, organizer, { closes_at: new Date(Date.now() + 20.5 * 3_600_000).toISOString() });
    await passTimeUntil(page.getByRole("row", { name: `1 ${leader.name}` }));
    await page.getByRole("timer").filter({ hasText: /^(1\d|20) h/ }).waitFor();

    await page.route(`**${path}`, (route) => route.fulfill({ status: 403, body: "no" }));
    await passDeadline();
    await passTimeUntil(page.getByText("This page may be out of date"));
    await page.unrouteAll();
    await passTimeUntil(page.getByText("Final standings"));
    await page.getByText("This page may be out of date").waitFor({ state: "detached" });
    assert.equal(await page.getByRole("timer").count(), 0);
  });

  test("a board follows a disqualification and its undoing, and a page that slept across the deadline catches up as it wakes", async (t) => {
    const { organizer, path, roster: [{ id, code }], passDeadline } = await organize("slept", { keys: ["s1"] });
    const player = await entrant(path, 0, code);
    const page = await visit(t, `games/${(await api("POST", `${path}/games`, player)).id}`, { player, clock: true });
    for (const [disqualified, sign] of /** @type {const} */ ([[true, "You are disqualified."], [false, "End turn"]])) {
      await api("PATCH", `${path}/entrants/${id}`, organizer, { disqualified });
      await passTimeUntil(page.getByText(sign));
    }

    await page.locator(".contest-link").click();
    await page.getByRole("button", { name: "Resume round 1" }).waitFor();
    await allAnswered(page);
    await passDeadline();
    // A sleeping device runs no timer and may raise no event. It wakes with only the date changed.
    await page.clock.setSystemTime(await page.evaluate(() => Date.now()) + 3_600_000);
    await see(page, "It is being graded");
    await page.getByRole("button", { name: "Resume round 1" }).waitFor({ state: "detached" });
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

  test("after the close of a public contest anyone sees the standings, their spread and each replay", async (t) => {
    const { organizer, path, roster } = await organize("public", { keys: ["secret-a", "secret-b", "secret-c", "secret-d"], visibility: "public" });
    const [best] = await Promise.all([2, 1, 1].map((wins, index) => entrant(path, wins, roster[index].code)));
    const page = await visit(t, "contests/public", { clock: true });
    assert.equal(await page.getByRole("button", { name: "Games" }).count(), 0);

    const { secret } = await api("POST", `${path}/close`, organizer);
    await passTimeUntil(page.getByRole("img", { name: "5,000 to under 5,500: 2 entrants" }));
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
