import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { downloadedLines, entrant, manage, openTab, organize } from "./support/contests.js";
import { api, passTimeUntil, press, revoke, see, seeNotice, seeToast, visit } from "./support/fixture.js";

describe("managing a contest", { concurrency: 2 }, () => {
  test("an organizer creates one, pastes a roster twice, and downloads its links and standings", async (t) => {
    const page = await visit(t, "contests", { timezoneId: "Asia/Kolkata", locale: "en-GB", failures: /422/ });
    await page.getByRole("link", { name: "Organize one" }).click();
    await page.getByRole("textbox", { name: "Title" }).fill("Café <b>week</b> 9");
    await page.getByLabel("Deadline (Asia/").fill("2099-03-08T23:59");
    for (const [access, visibility] of [["open", "public"], ["roster", "private"]]) {
      await page.getByLabel("Who may enter").selectOption(access);
      assert.equal(await page.getByLabel("Who sees").inputValue(), visibility);
    }
    const scenario = page.getByRole("combobox", { name: "Scenario" });
    await scenario.selectOption("Another, by its id…");
    await page.getByLabel("The scenario's id").fill("ful");
    await press(page, "Create the contest");
    await page.getByRole("alert").filter({ hasText: "ful" }).waitFor();
    await checkAccessibility(page, "a new contest");
    await scenario.selectOption("First Steps (default)");
    await press(page, "Create the contest");
    await page.getByRole("heading", { name: "Café <b>week</b> 9" }).waitFor();
    await see(page, /The deadline is Sun,? 8 Mar 2099, 23:59 GMT\+5:30/);
    const path = "/contests/cafe-b-week-b-9";
    assert.equal((await api("GET", path)).closes_at, "2099-03-08T18:29:00.000Z");

    const others = Array.from({ length: 1100 }, (_, index) => `s${index}`);
    /** @param {string[]} lines Set at once, since typing so many takes Chromium seconds. */
    async function paste(...lines) {
      await page.getByLabel("Keys, one to a line").evaluate((field, value) => void Object.assign(field, { value }), lines.join("\r\n"));
      await press(page, "Preview");
    }
    const keys = ["00123", "", "=1+1", " O'Brien ", "jane2024", "sıla", "sila", ...others, "S0"];
    await page.getByText("Or paste it").click();
    await paste("Student ID", ...keys);
    await see(page, "Line 1109, a repeat");
    await press(page, "Add 1,106 keys");
    await see(page, "1,106 keys added");
    const links = await downloadedLines(page, "Download the links");
    assert.deepEqual(links.slice(0, 5).map((line) => line.split(",")[0]), ["\uFEFFkey", "'00123", "'=1+1", "O'Brien", "jane2024"]);
    const [, code, link] = links[1].split(",");
    assert.equal(link, new URL(`#${path}?code=${code}`, page.url()).href);

    await paste("Student ID", ...keys, "latecomer");
    await see(page, "1 key to add, 1,106 already on the roster");
    await press(page, "Add 1 key");
    await see(page, "1 key added");
    await page.reload();
    assert.deepEqual((await downloadedLines(page, "Download the links")).slice(0, -1), links);

    const ada = await entrant(path, 1, code);
    await openTab(page, "Marks");
    const standings = await downloadedLines(page, "Download the standings");
    assert.equal(standings.length, 1108);
    assert.match(standings[1], new RegExp(`^1,[^,]+,'00123,${ada.name},[^,]+,10020,501,`));
    await page.getByRole("region", { name: "Results" }).getByRole("checkbox").check();
    assert.match((await downloadedLines(page, "Download the standings"))[1], /,00123,/);
  });

  test("an organizer sees who joins, reissues, disqualifies, removes and extends", async (t) => {
    const { organizer, path, roster } = await organize("managed", { keys: ["key-a", "key-b", "key-c"] });
    const page = await visit(t, "contests/managed/manage", { player: organizer, timezoneId: "America/Los_Angeles", locale: "en-US", clock: true, failures: /403|422/ });
    const first = await entrant(path, 1, roster[0].code);
    await passTimeUntil(page.getByRole("row", { name: `key-a ${first.name}` }));

    await manage(page, "key-a");
    await press(page, "Make a new code");
    await page.getByRole("dialog", { name: "Make a new code for key-a?" }).getByText("resigns any game in progress").waitFor();
    await press(page, "Make it");
    const heir = await entrant(path, 0, await page.locator(".code").innerText());
    await checkAccessibility(page, "an entrant's dialog");
    await press(page, "Remove");
    await page.getByRole("dialog", { name: "Remove key-a?" }).getByRole("button", { name: "Remove" }).click();
    await page.getByRole("dialog").getByRole("alert").getByText("disqualify them instead").waitFor();
    await press(page, "Disqualify");
    await seeToast(page, "key-a is disqualified");
    await press(page, "Done");
    await page.getByRole("row", { name: `${heir.name} disqualified` }).waitFor();
    await manage(page, "key-c");
    await press(page, "Remove");
    await page.getByRole("dialog", { name: "Remove key-c?" }).getByRole("button", { name: "Remove" }).click();
    await page.getByRole("row", { name: "key-c" }).waitFor({ state: "detached" });

    await page.getByLabel("Key or name").fill("Y-B");
    await press(page, "Find");
    await page.getByRole("row", { name: "key-a" }).waitFor({ state: "detached" });
    await manage(page, "key-b");
    assert.equal(await page.locator(".code").innerText(), roster[1].code);
    await page.getByLabel("Their deadline").fill("2098-06-01T12:00");
    await press(page, "Save their deadline");
    await see(page, /The deadline cannot be before the contest's own, Wed, Dec 31, 2098, 4:00\sPM PST/);
    await page.getByLabel("Their deadline").fill("2099-07-01T12:00");
    await press(page, "Save their deadline");
    await see(page, /Until .*Jul 1, 2099, 12:00\sPM PDT/);
    assert.equal((await api("GET", `${path}/entrants`, organizer)).items[1].closes_at, "2099-07-01T19:00:00.000Z");
    await press(page, "Take the extension back");
    await page.getByText("Until Wed").waitFor({ state: "detached" });
  });

  test("saving one setting undoes no other, a slip in the year closes nothing, and closing and deleting ask first", async (t) => {
    const { organizer, path } = await organize("settled", { keys: ["key-a"], title: "Old" });
    const page = await visit(t, "contests/settled/manage?show=settings", { player: organizer, timezoneId: "America/Los_Angeles", locale: "en-US", clock: true, failures: /422/ });
    await page.getByRole("textbox", { name: "Title" }).fill("New");
    await api("PATCH", path, organizer, { closes_at: "2098-01-01T00:00:00Z" });
    await passTimeUntil(page.getByText("Dec 31, 2097"));
    await page.getByLabel("Who sees").selectOption("entrants");
    await api("PATCH", path, organizer, { description: "Saved elsewhere" });
    await press(page, "Save");
    await page.getByRole("heading", { name: "New" }).waitFor();
    const { title, description, visibility } = await api("GET", path);
    assert.deepEqual([title, description, visibility], ["New", "Saved elsewhere", "entrants"]);
    assert.equal(await page.getByLabel("Description").inputValue(), "Saved elsewhere");
    assert.equal(await page.getByLabel("Deadline for all").inputValue(), "2097-12-31T16:00");
    await checkAccessibility(page, "the settings");

    await page.getByLabel("Deadline for all").fill("2019-07-01T12:00");
    await press(page, "Move the deadline");
    const refusal = await page.getByRole("alert").filter({ hasText: "past" }).innerText();
    assert.doesNotMatch(refusal, /_at|\b(a|the|own) the\b/i);
    await page.getByLabel("Deadline for all").fill("2099-07-01T12:00");
    await press(page, "Move the deadline");
    await seeToast(page, /The deadline is Wed, Jul 1, 2099, 12:00\sPM PDT/);

    await press(page, "Close the contest");
    assert.equal((await api("GET", path)).status, "open");
    await press(page, "Close it");
    await see(page, /^Closed\. /);
    assert.equal((await api("GET", path)).status, "closed");
    await press(page, "Delete the contest");
    await press(page, "Delete it");
    await see(page, "There are no contests here");
  });

  test("with open access, ending the last extension asks first, and says that it closed the contest", async (t) => {
    const { organizer, path, passDeadline } = await organize("extended");
    const { name } = await entrant(path, 0);
    const [{ id }] = (await api("GET", `${path}/entrants`, organizer)).items;
    await api("PATCH", `${path}/entrants/${id}`, organizer, { closes_at: "2099-06-01T00:00:00Z" });
    await passDeadline();
    const page = await visit(t, "contests/extended/manage", { player: organizer });
    await see(page, "The deadline was");
    await manage(page, name);
    await press(page, "Take the extension back");
    await page.getByRole("dialog", { name: `End the extension of ${name}?` }).waitFor();
    assert.equal((await api("GET", path)).status, "open");
    await press(page, "End it");
    await seeToast(page, "the contest has closed");
  });

  test("the standings file survives a lost answer and a network's sign-in page, and is never the public one", async (t) => {
    const { organizer } = await organize("filed", { keys: ["absent"] });
    const page = await visit(t, "contests/filed/manage?show=marks", { player: organizer, failures: /401|net::ERR_/ });
    await page.route(/format=csv/, (route) => route.abort(), { times: 1 });
    await page.route(/format=csv/, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Welcome</h1>" }), { times: 1 });
    assert.match((await downloadedLines(page, "Download the standings"))[1], /,absent,/);

    await revoke(page, organizer);
    for (let presses = 0; presses < 2; presses++) {
      await press(page, "Download the standings");
      await seeToast(page, "token no longer works");
    }
    await seeNotice(page, "no longer works");
  });

  test("signing out in another tab takes keys off the screen", async (t) => {
    const { organizer, path, roster: [{ code }] } = await organize("shared-computer", { keys: ["private-key"] });
    for (const [player, view] of [[organizer, "/manage"], [await entrant(path, 0, code), ""]]) {
      const page = await visit(t, `contests/shared-computer${view}`, { player });
      await see(page, "private-key");
      const tab = await page.context().newPage();
      await tab.goto(new URL("#/account", page.url()).href);
      await press(tab, "Sign out");
      await tab.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
      await see(page, "You will play as a guest");
      await page.getByText("private-key").first().waitFor({ state: "detached" });
    }
  });
});
