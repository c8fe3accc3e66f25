/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { api, place, press, see, seeAnt, seeStat, server } from "./support/fixture.js";
import { heard, visitHost } from "./support/host.js";

const MOST_BYTES = 60_000;

/** @param {string} name */
const published = async (name) => (await readFile(new URL(`../../../docs/${name}`, import.meta.url), "utf8")).replaceAll("http://127.0.0.1:8080", server.url);
const manual = await published("frontend.md");

/** @param {string} language */
const snippet = (language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(manual)?.[1] ?? "";

/** @param {Page} page Reloads it with an empty cache, and counts all that comes over the wire but the API's answers, headers included. */
async function sdkBytes(page) {
  const wire = await page.context().newCDPSession(page);
  const files = new Set();
  let bytes = 0;
  wire.on("Network.requestWillBeSent", ({ requestId, request: { url } }) => url.startsWith(server.url) && !url.startsWith(`${server.url}/v1/`) && files.add(requestId));
  wire.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => (bytes += files.delete(requestId) ? encodedDataLength : 0));
  await wire.send("Network.enable");
  await wire.send("Network.clearBrowserCache");
  await page.reload();
  await page.locator(".queen").waitFor();
  while (files.size > 0) await page.waitForTimeout(20);
  return bytes;
}

describe("the examples of docs/frontend.md, as published, on another site", { concurrency: 2, timeout: 300_000 }, () => {
  test("the embedded game is won and reaches the leaderboard, under the security policy that the manual asks for", async (t) => {
    const policy = `default-src 'none'; script-src ${server.url}; connect-src ${server.url}; img-src data:`;
    const page = await visitHost(t, snippet("html"), { headers: { "Content-Security-Policy": policy } });
    await place(page, "tunnel_0_0").waitFor();
    assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0, "a visit alone stores nothing");
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "thrower");
    await checkAccessibility(page, "an embedded game");
    for (let turn = 1; turn <= 8; turn++) {
      await page.keyboard.press("n");
      await seeStat(page, "turn", turn);
    }
    await page.getByRole("dialog", { name: "Victory!" }).getByText(/^Rank \d+ of/).waitFor();
    const [{ game }] = await heard(page, "end");
    assert.equal((await api("GET", `/games/${game.id}`)).score, 10_020);
    assert.deepEqual((await heard(page, "update")).flatMap(({ events }) => events).map(({ version }) => version), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    await page.getByRole("cell", { name: "10,020" }).first().waitFor();
    await checkAccessibility(page, "an embedded ending");
    await page.getByRole("dialog").getByRole("button", { name: "Play again" }).click();
    await seeStat(page, "turn", 0);

    const bytes = await sdkBytes(page);
    t.diagnostic(`the SDK with its art is ${bytes} bytes`);
    assert.ok(bytes > 30_000 && bytes < MOST_BYTES, `${bytes} bytes`);
  });

  test("a frontend of under 100 lines signs in and wins", async (t) => {
    const html = await published("examples/frontend.html");
    assert.ok(html.split("\n").length < 100);
    const player = await api("POST", "/players");
    const page = await visitHost(t, html, { player, failures: /409/ });
    await see(page, "Turn 0");
    await press(page, "Sign in");
    await press(page, "Allow");
    await page.locator("#player", { hasText: player.name }).waitFor();
    await page.getByLabel("Ant").selectOption("thrower");
    await press(page, "tunnel_0_0");
    await page.waitForFunction(() => document.querySelector("img")?.naturalWidth);
    await press(page, "tunnel_0_1");
    await page.getByRole("alert").getByText("costs").waitFor();
    for (let turn = 0; turn < 8; turn++) {
      await see(page, `Turn ${turn},`);
      await press(page, "End turn");
    }
    await see(page, "You won, with 10020 points");
  });

  test("its core prints what it says", async (t) => {
    const code = snippet("js");
    const page = await visitHost(t, `<script>console.log = (...words) => document.body.append(words.join(" "))</script><body><script type="module">${code}</script>`);
    await see(page, /console\.log.*\/\/ (.*)/.exec(code)?.[1] ?? "what it prints");
  });
});
