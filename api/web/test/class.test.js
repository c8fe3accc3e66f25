/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { downloaded, downloadedLines, entrant, FAR_OFF, manage, openTab, organize, WIN } from "./support/contests.js";
import { api, hold, passTimeUntil, press, see, seeToast, visit } from "./support/fixture.js";

const EXPORT = [
  "Student,ID,SIS User ID,Section,Ants (71)",
  '"    Points Possible",,,,10.00',
  '"Núñez, <b>Ana</b>",11,00123,A,',
  '"Bé, Omar",12,00456,A,',
  '"Cho, Min",13,00789,B,EX',
  '"Student, Test",14,,A,',
];
const LATER_EXPORT = [...EXPORT, '"Dahl, Kim",15,00999,B,'];

/** @param {string[]} lines As Excel saves them on Windows, which is not UTF-8. */
const saved = (lines) => Buffer.from(lines.map((line) => `${line}\r\n`).join(""), "latin1");

/** @type {(page: Page, content: Buffer | string) => Promise<void>} */
const pick = (page, content) => page.locator("[type=file]").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(content) });

/** @type {(page: Page, content: Buffer) => Promise<void>} */
function drop(page, content) {
  return page.locator(".drop-zone").evaluate((zone, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.csv"));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, [...content]);
}

/** @param {Page} page */
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

describe("a class", { concurrency: 2 }, () => {
  test("goes from the class list to the gradebook, with assistants and mishaps", async (t) => {
    const { organizer, path, passDeadline } = await organize("week-9", { access: "roster", rounds: 1 });
    const [helper, other] = await Promise.all([api("POST", "/players"), api("POST", "/players")]);
    const page = await visit(t, "contests/week-9/manage", { player: organizer, failures: /422/ });
    await drop(page, saved(EXPORT));
    await page.getByLabel("The column of keys").selectOption("SIS User ID");
    await see(page, "3 keys to add, 0 already on the roster, 3 rows skipped");
    assert.deepEqual(await page.getByRole("list", { name: "Keys to add" }).getByRole("listitem").allTextContents(), ["00123", "00456", "00789"]);
    await see(page, /Line 2, no key: .*Points Possible/);
    assert.equal((await api("GET", path)).entrant_count, 0);
    await checkAccessibility(page, "a roster's preview");
    await press(page, "Add 3 keys");
    await see(page, "3 keys added");
    const codes = (await downloadedLines(page, "Download the links")).slice(1).map((line) => line.split(",")[1]);

    await openTab(page, "Staff");
    for (const { name } of [helper, other]) {
      await page.getByLabel("An assistant's player name").fill(name);
      await press(page, "Add the assistant");
      await page.getByRole("row", { name: `${name} assistant` }).waitFor();
    }
    await checkAccessibility(page, "the staff");

    await entrant(path, 1, codes[0]);
    const omar = await entrant(path, 0, codes[1]);
    const wasted = await api("POST", `${path}/games`, omar);
    await api("POST", `/games/${wasted.id}/resign`, omar);
    await passDeadline();
    await openTab(page, "Entrants");
    await pick(page, saved(LATER_EXPORT.with(-1, '"Dahl, Kim",15,0999,B,')));
    await page.getByLabel("The column of keys").selectOption("SIS User ID");
    await see(page, "1 key to add, 3 already on the roster");
    await press(page, "Add 1 key");
    await see(page, "they cannot join until you give them an extension");
    await page.getByRole("row", { name: "0999 Has not joined too late to join" }).waitFor();

    const phone = await visit(t, "contests/week-9/manage", { player: helper, viewport: { width: 375, height: 667 }, clock: true, failures: /403/ });
    await manage(phone, "0999");
    await phone.getByLabel("Their key").fill("00999");
    await press(phone, "Save the key");
    await seeToast(phone, "The key is now 00999");
    await press(phone, "Done");
    await manage(phone, "00456");
    for (const [action, done] of [["Void attempt 1", "Attempt 1 is voided"], ["Grant another attempt", "00456 has 2 attempts"]]) {
      await press(phone, action);
      await seeToast(phone, done);
    }
    await phone.getByLabel("Their deadline").fill(FAR_OFF.slice(0, 16));
    await press(phone, "Save their deadline");
    await seeToast(phone, /The deadline of 00456 is .*2099/);
    await checkAccessibility(phone, "an entrant's attempts");
    await press(phone, "Done");
    assert.equal(await overflow(phone), 0);
    await openTab(phone, "Settings");
    assert.equal(await phone.getByRole("button", { name: /(Close|Delete) the contest/ }).count(), 0);
    assert.ok(await phone.getByLabel("Rounds in an attempt").isDisabled());

    const student = await visit(t, "contests/week-9", { player: omar });
    await student.getByRole("link", { name: "Attempt 1, voided" }).waitFor();
    await press(student, "Play round 1");
    await see(student, "Round 1 of 1 · attempt 2");
    await api("POST", `/games/${student.url().split("/").at(-1)}/turns`, omar, WIN);

    await openTab(page, "Log");
    const log = (await page.locator(".changes li").allTextContents()).join("\n");
    for (const deed of ["changed the key from “0999” to “00999”", "changed the voided attempts of 00456 from none to “1”", "changed the deadline of 00456 from none to"]) {
      assert.ok(log.includes(`${helper.name} ${deed}`), log);
    }
    await checkAccessibility(page, "the log");
    await openTab(page, "Staff");
    await page.getByRole("row", { name: helper.name }).getByRole("button", { name: "Remove" }).click();
    await seeToast(page, "is no longer an assistant");
    await passTimeUntil(phone.getByText("The results are private"));

    const listed = async () => (await api("GET", "/contests?mine=true", other)).items.length;
    assert.equal(await listed(), 0, "being named fills nobody's list");
    const leaver = await visit(t, "contests/week-9", { player: other });
    await Promise.all([leaver.waitForResponse(/\/staff\//), leaver.getByRole("link", { name: "Manage" }).click()]);
    assert.equal(await listed(), 1);
    await leaver.getByRole("link", { name: "Standings" }).click();
    await press(leaver, "Leave the staff");
    await press(leaver, "Leave");
    await leaver.getByRole("region", { name: "Join" }).waitFor();

    await openTab(page, "Marks");
    await drop(page, saved(LATER_EXPORT));
    await page.getByLabel("The column of keys").selectOption("SIS User ID");
    await page.getByLabel("The column for the marks").selectOption("Ants (71)");
    await page.getByLabel("The mean score that earns").fill("20040");
    await page.getByLabel("Full marks, in points").fill("10");
    const marked = LATER_EXPORT.with(2, `${EXPORT[2]}5.00`).with(6, `${LATER_EXPORT[6]}0.00`);
    assert.deepEqual(await downloaded(page, "Download it with marks"), saved(marked));
    await see(page, "2 cells kept as before");
    await checkAccessibility(page, "the gradebook");

    await openTab(page, "Settings");
    await press(page, "Close the contest");
    await press(page, "Close it");
    await seeToast(page, "The contest is closed");
    await openTab(page, "Marks");
    await pick(page, saved(["Name;Number", "Omar;00456"]));
    await page.getByLabel("The column of keys").selectOption("Number");
    await page.getByLabel("The mean score that earns").fill("100");
    await page.getByLabel("Full marks, in points").fill("2.5");
    await page.getByLabel("The new column's heading").fill("1");
    await press(page, "Download it with marks");
    await see(page, "must be more than a number");
    await page.getByLabel("The new column's heading").fill("week-9");
    assert.deepEqual(await downloadedLines(page, "Download it with marks"), ["Name;Number;week-9", "Omar;00456;2,50"]);
    await see(page, "The file has no row for 3 entrants");
  });

  test("an untidy or wrong class list adds nothing unasked, and loses no first row", async (t) => {
    const { organizer, path } = await organize("untidy", { access: "roster" });
    const page = await visit(t, "contests/untidy/manage", { player: organizer, viewport: { width: 375, height: 667 }, failures: /422|ERR_FAILED/ });
    await pick(page, "PK\x03\x04");
    await see(page, /^The file is a workbook; save it as "CSV UTF-8"\. Nothing was added\./);
    await pick(page, Buffer.alloc((8 << 20) + 1));
    await see(page, "at most 8 MiB");
    await pick(page, "jsmith\nakim2\nblee3\n");
    await see(page, "Say whether it is a heading or a key");
    await page.getByLabel("The first row is").selectOption("The first key");
    await see(page, "3 keys to add");

    await pick(page, "Ana,ana@example.edu\nOmar,omar@example.edu\n");
    await see(page, "It has several columns");
    const lag = await hold(page, /column=1/);
    await page.getByLabel("The column of keys").selectOption("Ana");
    await lag.reached;
    await page.getByLabel("The column of keys").selectOption("ana@example.edu");
    await see(page, "2 keys to add");
    await Promise.all([page.waitForResponse(/column=1/), lag.release()]);
    assert.equal(await overflow(page), 0);

    await page.route(/roster\?column=2$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, "Add 2 keys");
    await see(page, "2 keys added");
    const { items } = await api("GET", `${path}/entrants`, organizer);
    assert.deepEqual(items.map((/** @type {any} */ { key }) => key), ["ana@example.edu", "omar@example.edu"]);
  });

  test("the opening time and the rules can be corrected until a round starts, and a voided board says so", async (t) => {
    const { organizer, path, roster: [{ id, code }] } = await organize("corrected", { keys: ["s1"], opens_at: "2098-01-01T00:00:00Z" });
    const page = await visit(t, "contests/corrected/manage?show=settings", { player: organizer, timezoneId: "UTC" });
    await page.getByLabel("Opens").fill("2020-01-01T09:00");
    await page.getByRole("combobox", { name: "Scenario" }).selectOption("full");
    await press(page, "Save");
    await see(page, "The deadline is");
    assert.equal((await api("GET", path)).scenario, "full");

    const player = await entrant(path, 0, code);
    const board = await visit(t, `games/${(await api("POST", `${path}/games`, player)).id}`, { player, clock: true });
    await api("PATCH", `${path}/entrants/${id}`, organizer, { voided_attempts: [1, 2], extra_attempts: 2 });
    await passTimeUntil(board.getByText("This attempt was voided"));
    await board.getByRole("link", { name: "Your rounds" }).click();
    await board.getByRole("link", { name: "Go to attempt 3" }).waitFor();
  });
});
