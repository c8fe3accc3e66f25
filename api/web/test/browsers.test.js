/** @import {Driver, Key} from "./support/other-browsers.js" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { organize } from "./support/contests.js";
import { api, server } from "./support/fixture.js";
import { sdkScript, startHost } from "./support/host.js";
import { startFirefox, startWebKit } from "./support/other-browsers.js";

const ZONE = "America/Los_Angeles";
/** @type {Key[]} Past the month and the day, and up. */
const NEXT_YEAR = ["Tab", "Tab", "ArrowUp"];
// XPath cannot see into the elements, so the page presses for the test, and writes down what it sees.
const EMBEDDED = `<ants-game></ants-game><ants-leaderboard></ants-leaderboard><output></output><script>
  const inside = (selector) => document.querySelector("ants-game").shadowRoot.querySelector(selector);
  const note = (text) => document.querySelector("output").append(text + ";");
  addEventListener("ants-ready", ({ target }) => target.localName === "ants-game" && inside(".place").click());
  addEventListener("ants-update", ({ detail }) => detail.game.version > 1 && inside(".end-turn")?.click());
  addEventListener("ants-end", ({ detail }) => note([detail.game.score, inside(".place").offsetWidth > 50, inside(".queen use").getBBox().width > 0]));
  addEventListener("ants-leaders", ({ detail }) => note("led by " + detail.leaderboard.items[0].score));
</script>`;

/** @param {string} label */
const button = (label) => `//button[starts-with(., "${label}")]`;

/** @param {string} label */
const field = (label) => `//label[starts-with(., "${label}")]/*`;

describe("other browsers", { concurrency: true }, () => {
  for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
    test(`${name} wins a game, hears of a turn by the stream, moves the account, runs a contest, designs a scenario, and plays an embedded game`, async (t) => {
      const browser = await start(ZONE);
      t.after(browser.quit);
      await browser.open(server.url);
      await browser.click('//*[@data-place="tunnel_0_0"]');
      await browser.see('//*[@data-type="thrower"]');
      const player = JSON.parse(await browser.evaluate('localStorage.getItem("ants.player")'));

      await api("POST", `${await browser.evaluate("location.hash.slice(1)")}/turns`, player, { count: 7 });
      await browser.see('//*[@data-stat="turn"][.="7"]');
      await browser.click(button("End turn"));
      await browser.see('//dialog[@aria-label="Victory!"][contains(., "10,020")][contains(., "Rank 1 of")]');

      // Another host name is another origin, with storage of its own.
      await browser.open(`${server.url.replace("127.0.0.1", "localhost")}/#/account`);
      await browser.see('//h1[.="Account"]');
      await browser.type('//label[.="Paste a token"]/input', player.token);
      await browser.click(button("Sign in"));
      await browser.see(`//h1[.="${player.name}"]`);
      await browser.see('//p[starts-with(., "1 ranked game finished, 1 won.")]');

      await designScenario(browser, `${name} Falls`);
      await enterDates(browser, name.toLowerCase());
      await sleepAcrossDeadline(browser, `${name.toLowerCase()}-asleep`);
      await playEmbedded(browser, await startHost(t, sdkScript() + EMBEDDED));
    });
  }
});

/**
 * @param {Driver} browser
 * @param {string} title
 */
async function designScenario(browser, title) {
  /** @param {string} xpath WebKit's driver would click on the bar that lies over the foot of the screen. */
  async function click(xpath) {
    await browser.see(xpath);
    await browser.evaluate(`document.evaluate(${JSON.stringify(xpath)}, document).iterateNext().scrollIntoView({ block: "center" })`);
    await browser.click(xpath);
  }

  await browser.open(`${server.url}/#/new-scenario`);
  await click('//*[@data-cell="0_2"]');
  await click('//*[@class="ruler"]/*[.="8"]');
  await click(button("Add an ant"));
  await browser.see('//*[@class="likeness"][@data-state="current"]');
  await browser.type(field("Title"), title);
  await click(button("Publish"));
  await browser.click(button("Publish for good"));
  const id = title.toLowerCase().replace(" ", "-");
  await browser.see(`//a[contains(., "/#/scenarios/${id}")]`);
  const { tunnels, waves, custom_ants } = (await api("GET", `/scenarios/${id}`)).definition;
  assert.deepEqual([tunnels[0], waves[2].turn, custom_ants[0].id], ["..~.....", 8, "my-ant"]);
}

/**
 * @param {Driver} browser
 * @param {string} id
 */
async function enterDates(browser, id) {
  await browser.open(`${server.url}/#/new-contest`);
  await browser.type(field("Title"), id);
  await browser.see(field("Deadline (America/Los Angeles time)"));
  await browser.press(field("Deadline"), NEXT_YEAR);
  await browser.click(button("Create the contest"));
  await browser.see(`//h1[.="${id}"]`);
  const deadline = new Date((await api("GET", `/contests/${id}`)).closes_at);
  assert.equal(deadline.toLocaleTimeString("en-GB", { timeZone: ZONE }), "23:59:00");
  assert.ok(deadline.getTime() > Date.now() + 365 * 86_400_000, String(deadline));

  await browser.click('//summary[.="Or paste it"]');
  await browser.type(field("Keys"), "00123");
  await browser.click(button("Preview"));
  await browser.click(button("Add 1 key"));
  await browser.click(button("Manage"));
  await browser.press(field("Their deadline"), NEXT_YEAR);
  await browser.click(button("Save their deadline"));
  const year = Number(deadline.toLocaleDateString("en", { timeZone: ZONE, year: "numeric" })) + 1;
  await browser.see(`//td[contains(., "Until") and contains(., "${year}, 11:59")]`);
}

/**
 * @param {Driver} browser
 * @param {string} id
 */
async function sleepAcrossDeadline(browser, id) {
  const { roster: [{ code }], passDeadline } = await organize(id, { keys: ["s1"] });
  await browser.open(`${server.url}/#/contests/${id}?code=${code}`);
  await browser.click(button("Join"));
  await browser.see(button("Play round 1"));
  // A sleeping device wakes with only the date changed. Stopping the date first rules out an ordinary poll.
  await browser.evaluate("void ((stopped) => (Date.now = () => stopped))(Date.now())");
  await passDeadline();
  await browser.evaluate("void ((woken) => (Date.now = () => woken))(Date.now() + 3600000)");
  await browser.see('//main[contains(., "It is being graded") and not(contains(., "Play round")) and not(.//*[@role="timer"])]');
}

/**
 * @param {Driver} browser
 * @param {string} host
 */
async function playEmbedded(browser, host) {
  await browser.open(host);
  await browser.see('//output[contains(., "10020,true,true;") and contains(., "led by 100")]');
}
