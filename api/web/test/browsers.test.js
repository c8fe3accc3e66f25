import { describe, test } from "node:test";
import { api, server } from "./support/fixture.js";
import { startFirefox, startWebKit } from "./support/other-browsers.js";

/** @param {string} label */
const button = (label) => `//button[starts-with(., "${label}")]`;

describe("other browsers", { concurrency: true }, () => {
  for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
    test(`${name} wins a game, hears of a turn by the stream, and moves the account`, async (t) => {
      const browser = await start();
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
      await browser.see('//p[.="1 ranked game finished, 1 won."]');
    });
  }
});
