/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { api, hold, press, see, seeStat, seeToast, server, visit } from "./support/fixture.js";
import { startRelay } from "./support/relay.js";

const MARKUP = '<img src="/x" onerror="alert(1)">';
const SMALL = { tunnels: ["...."], waves: [{ turn: 2, count: 1 }] };

/** @type {(page: Page, label: string) => ReturnType<Page["locator"]>} */
const field = (page, label) => page.getByRole("textbox", { name: label, exact: true });

/** @type {(page: Page, name: string) => ReturnType<Page["locator"]>} */
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

/** @type {(page: Page) => Promise<any>} */
const draftOf = async (page) => JSON.parse(await page.evaluate(() => JSON.parse(localStorage["ants.draft"]).text));

/** @type {(page: Page) => Promise<string | null | undefined>} Gives nothing if the focus has been dropped. */
const focusOf = (page) => page.evaluate(() => document.querySelector(":focus")?.textContent);

/** @type {(page: Page, label: string, fault: string) => Promise<void>} */
async function seeFault(page, label, fault) {
  await page.locator(`#${await field(page, label).getAttribute("aria-describedby")}`).getByText(fault).waitFor();
  assert.equal(await field(page, label).getAttribute("aria-invalid"), "true");
}

/** @type {(page: Page, content: string | Buffer) => Promise<void>} */
const openFile = (page, content) => page.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) });

/** @param {Page} page */
async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save file")]);
  return readFile(await download.path(), "utf8");
}

describe("the scenario editor", { concurrency: 2 }, () => {
  test("a newcomer paints, lays waves, builds an ant, tries the draft, and publishes it", async (t) => {
    const page = await visit(t, "scenarios/new", { failures: /404|409|422/, viewport: { width: 1100, height: 1000 } });
    await page.getByRole("radio", { name: "Modern" }).check();
    await cell(page, "0_1").dragTo(cell(page, "0_3"));
    await cell(page, "0_2").click();
    await page.getByRole("radio", { name: "Fill in" }).check();
    await cell(page, "1_0").click();
    await page.getByRole("radio", { name: "Dig" }).check();
    await cell(page, "1_4").click();

    await page.locator(".ruler").getByText("8", { exact: true }).click();
    await page.getByRole("radio", { name: "Wasp", exact: true }).check();
    await page.getByRole("button", { name: /^Turn 8: wasp ×1 armor 3$/ }).dragTo(page.locator(".ruler").getByText("14"));
    await page.getByRole("button", { name: /^Turn 11/ }).click();
    await press(page, "Remove this wave");

    await page.getByRole("checkbox", { name: "Laser Ant" }).uncheck();
    await press(page, "Add an ant");
    await page.keyboard.type("Wall Hugger");
    await field(page, "Food cost").fill("1,001");
    await seeFault(page, "Food cost", "Must be from 0 to 1000, not 1001.");
    await field(page, "Food cost").fill("1");
    await field(page, "Bees").fill("many");
    await page.getByRole("checkbox", { name: "Swims" }).check();
    await page.locator(".likeness", { hasText: /water/ }).locator('[href="#part-snorkel"]').waitFor();
    await seeFault(page, "Bees", "Must be a whole number");
    await checkAccessibility(page, "the editor");
    assert.equal(await page.locator("#account").textContent(), "Account", "a draft needs no player");
    await field(page, "Bees").fill("1");

    const { tunnels, waves, allowed_ants, custom_ants } = await draftOf(page);
    assert.deepEqual(tunnels, [".~.~....", "....."]);
    assert.deepEqual(waves.at(-1), { turn: 14, count: 1, armor: 3, bee_type: "wasp" });
    assert.deepEqual(["laser", "wall", "wall-hugger"].map((id) => allowed_ants.includes(id)), [false, true, true]);
    assert.deepEqual(custom_ants, [{ id: "wall-hugger", name: "Wall Hugger", food_cost: 1, armor: 1, throw: {}, watersafe: true }]);

    const slow = await hold(page, "**/simulations");
    await press(page, "How hard is it?");
    await slow.reached;
    await press(page, "Stop");
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    assert.equal(await focusOf(page), "How hard is it?");
    await page.route("**/simulations", (route) => route.continue());
    await press(page, "How hard is it?");
    await see(page, /^The bot won \d+ of 10\.$/);
    assert.equal(await page.locator(".trial li").count(), 10);
    await field(page, "Starting food").fill("9");
    await see(page, "That was before your last changes");
    await press(page, "Play");
    await seeStat(page, "food", 9);
    assert.equal(await page.locator('[href*="undefined"]').count(), 0, "a game of no scenario links to none");
    await page.getByRole("link", { name: "Back to the editor" }).click();

    await field(page, "Title").fill("Муравьи");
    await press(page, "Publish");
    await see(page, "Give it an id for its link");
    await field(page, "Title").fill("Full");
    await seeFault(page, "Id, for its link", "This id is taken");
    await field(page, "Title").fill("Hügel, wet");
    await page.route("**/v1/scenarios", (route) => route.fetch().then(() => route.fulfill({ status: 404, body: "lost" })), { times: 1 });
    for (const outcome of ["status 404", "Published at"]) {
      await press(page, "Publish");
      await press(page, "Publish for good");
      await see(page, outcome);
    }
    await page.reload();
    await page.getByRole("link", { name: `${server.url}/#/scenarios/hugel-wet` }).click();
    await page.getByRole("heading", { name: "Hügel, wet" }).waitFor();
    assert.deepEqual((await api("GET", "/scenarios/hugel-wet")).definition.tunnels, tunnels);

    await api("POST", "/scenarios", await api("POST", "/players"), { id: "new", title: "Brand New", definition: SMALL });
    await page.goto(`${server.url}/#/scenarios/new`);
    await page.getByRole("heading", { name: "Brand New" }).waitFor();
  });

  test("by keyboard, every edit is undone and redone across a reload, a second tab and a remix", async (t) => {
    const page = await visit(t, "new-scenario");
    const starter = JSON.parse(await savedFile(page));
    /** @param {string} keys */
    const type = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await cell(page, "0_0").focus();
    await type("ArrowDown ArrowRight Enter Tab Tab ArrowRight Shift+ArrowRight Tab Tab Control+a 1 2 ArrowUp Shift+Tab Shift+Tab ArrowRight Delete");
    const edited = await draftOf(page);
    assert.deepEqual([edited.tunnels[1], edited.waves.slice(1)], [".~.~....", [{ turn: 7, count: 13, armor: 3 }]]);

    const other = await page.context().newPage();
    await other.goto(`${server.url}/#/scenarios/modern.easy`);
    await press(other, "Remix");
    await field(other, "Starting food").fill("77");
    await page.waitForFunction(() => [...document.querySelectorAll("input")].some(({ value }) => value === "77"));
    await other.close();
    await page.getByRole("radio", { name: "Classic" }).check();
    await see(page, "No faults");

    await page.reload();
    await see(page, "No faults");
    await type("Control+z Control+z Control+z");
    assert.deepEqual(await draftOf(page), edited);
    await type("Control+z Control+z Control+z Control+z");
    assert.deepEqual(await draftOf(page), starter);
    await type("Control+Shift+z Control+y Control+y");
    await press(page, "Redo");
    assert.deepEqual(await draftOf(page), edited);

    // This edit ends the redoing, but the remix is still to be had.
    await press(page, "Add a tunnel");
    await press(page, "Drafts");
    await page.getByRole("dialog").getByText(/ remix$/).waitFor();
    await press(page, "Open");
    assert.deepEqual((await draftOf(page)).definition.waves, (await api("GET", "/scenarios/modern.easy")).definition.waves);
    for (const name of ["Drafts", "Delete"]) await press(page, name);
    await page.getByRole("dialog", { name: "Delete this draft?" }).getByRole("button", { name: "Delete" }).click();
    await see(page, "None yet");
    assert.equal(await focusOf(page), "Close");
  });

  test("a file comes back as it went in, an edit changes only its own field, and faults with no control are shown", async (t) => {
    const page = await visit(t, "new-scenario", { failures: /422/ });
    const example = await readFile(new URL("../../../docs/examples/scenarios/tide-pools.json", import.meta.url), "utf8");
    await openFile(page, Buffer.from(`\uFEFF${example}`, "utf16le"));
    await page.getByRole("group", { name: "Your ants" }).waitFor();
    assert.equal(await savedFile(page), example);

    /** @type {[string | Buffer, string][]} */
    const refused = [
      ["{tunnels", "is not JSON"],
      ['{"name": "a package"}', "is not a scenario"],
      [Buffer.from('{"title": "é"}', "latin1"), "is not UTF-8"],
      [JSON.stringify({ waves: Array(5000).fill(0) }), "far more than a scenario"],
    ];
    for (const [content, reason] of refused) {
      await openFile(page, content);
      await seeToast(page, reason);
    }
    assert.deepEqual(await draftOf(page), JSON.parse(example));

    const untidy = {
      author: "someone", player_count: 3, Title: MARKUP,
      Definition: { Ruleset: " Classic-1", TUNNELS: [" ..~ "], Food: null, allowed_ants: ["BodyguardAnt", "Thrower"], waves: [{ Turn: 9, count: 1 }, { turn: 1, count: 1, [MARKUP.slice(0, 4)]: 1 }] },
    };
    await openFile(page, JSON.stringify(untidy));
    await press(page, "Show 1 fault");
    await see(page, "“<img” is not a known field");
    await page.getByRole("button", { name: /^Turn 9/ }).click();
    await field(page, "Turn").fill("10");
    untidy.Definition.waves[0].Turn = 10;
    assert.equal(JSON.stringify(JSON.parse(await savedFile(page))), JSON.stringify(untidy));

    await press(page, "Play");
    await seeToast(page, "1 fault to mend first");
    await press(page, "Remove it");
    assert.equal(await focusOf(page), "");
    await see(page, "No faults");
    assert.deepEqual(await page.locator(".card :checked").evaluateAll((all) => all.map((input) => input.ariaLabel)), ["Thrower Ant", "Bush Ant"]);

    await openFile(page, '{"tunnels": ["."], "waves": [null, 7], "custom_ants": [null, {"throw": 1}], "food": 1, "food": 2}');
    await seeFault(page, "Starting food", "Is given more than once");
    assert.equal(await page.locator(".portrait svg").count(), 1, "an ant that has never been drawn keeps its picture's place");
  });

  test("a late check is dropped for a newer one, and a broken connection loses nothing", async (t) => {
    const relay = await startRelay(t, server.port);
    const page = await visit(t, "new-scenario", { origin: relay.url, failures: /net::ERR_|403|422|429/ });
    await see(page, "No faults");
    const lag = await hold(page, /dry_run/);
    await field(page, "Turn limit").fill("0");
    await lag.reached;
    await see(page, "Not checked yet");
    await page.route(/dry_run/, (route) => route.continue());
    const dropped = page.waitForEvent("requestfailed");
    await field(page, "Turn limit").fill("50");
    await see(page, "No faults");
    await dropped;

    relay.cut();
    await field(page, "Turn limit").fill("10");
    await see(page, "Not checked yet");
    relay.mend();
    await page.getByText("must be before the turn limit, which is 10").waitFor();

    relay.refuse(403);
    await press(page, "Undo");
    await page.locator(".verdict-line").getByText("status 403").waitFor();
    await press(page, "How hard is it?");
    await page.getByRole("region", { name: "Difficulty" }).getByText("status 403").waitFor();
    relay.mend();
    await press(page, "Check again");
    await see(page, "No faults");
    // A real debt, and a draft of which only one game fits, would each take the server many seconds of work.
    const oneRun = { runs: 1, wins: 1, mean_score: 10020, results: [{ seed: "1", status: "won", turn: 8, score: 10020 }] };
    await page.route("**/simulations", (route) => route.fulfill({ json: oneRun }), { times: 1 });
    await page.route("**/simulations", (route) => route.fulfill({ status: 429, headers: { "Retry-After": "1" }, json: { code: "rate_limited", detail: "" } }), { times: 1 });
    await press(page, "How hard is it?");
    await see(page, "The bot will play when its turn comes");
    await see(page, "The server had time for only 1 game.");

    await page.evaluate(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
    await press(page, "Add a wave");
    await see(page, "This browser is not keeping your draft");
  });

  test("on a phone, a finger paints, and the largest scenario fits the screen and is all that the server allows", async (t) => {
    const page = await visit(t, "new-scenario", { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, failures: /422/ });
    await cell(page, "0_8").tap();
    assert.equal((await draftOf(page)).tunnels[0], "........~");
    await checkAccessibility(page, "the editor on a phone");

    const largest = {
      tunnels: Array(8).fill(".".repeat(32)),
      max_turns: 500,
      waves: Array.from({ length: 200 }, (_, index) => ({ turn: 499 - 2 * index, count: 5 })),
      custom_ants: Array.from({ length: 16 }, (_, index) => ({ id: `ant-${index}`, name: "W".repeat(100), food_cost: 1000, armor: 1000 })),
    };
    await openFile(page, JSON.stringify(largest));
    await cell(page, "7_31").tap();
    await page.getByRole("button", { name: "Add a tunnel" }).press("Enter");
    assert.equal(await focusOf(page), "Add a tunnel");
    await see(page, "No faults");
    assert.deepEqual(await Promise.all(["[data-cell]", ".chip", ".ruler span"].map((part) => page.locator(part).count())), [256, 200, 500]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

    await openFile(page, JSON.stringify({ ...SMALL, tunnels: [".".repeat(33)], max_turns: 501 }));
    await see(page, "must have 1 to 32 places");
    await seeFault(page, "Turn limit", "from 1 to 500");
    await openFile(page, JSON.stringify({ ...SMALL, tunnels: Array(9).fill(".") }));
    await see(page, "must list 1 to 8 tunnels");
  });
});
