import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { api, server, visit } from "./support/fixture.js";
import { startRelay } from "./support/relay.js";

const manual = await readFile(new URL("../../../docs/frontend.md", import.meta.url), "utf8");
const snippets = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code).join("");

describe("the code in docs/frontend.md, as published", { concurrency: 2 }, () => {
  test("follows a game through a proxy's 502, missing and repeating nothing, and stops when there is no more", async (t) => {
    const relay = await startRelay(t, server.port);
    const player = await api("POST", "/players");
    const { id } = await api("POST", "/games", player);
    const page = await visit(t, "account", { origin: relay.url, clock: true, failures: /net::ERR_|502|404/ });
    await page.evaluate(`{
      ${snippets}
      const versions = [];
      Object.assign(window, { follow, versions });
      follow("${relay.url}", "${id}", 1, (update) => versions.push(...update.events.map((event) => event.version)));
    }`);
    await api("POST", `/games/${id}/turns`, player);
    await page.waitForFunction(() => Reflect.get(window, "versions").length === 1);

    const asked = page.waitForResponse((response) => response.request().method() === "HEAD");
    relay.refuse(502);
    assert.equal((await asked).status(), 502);
    await api("POST", `/games/${id}/turns`, player, { count: 2 });
    relay.mend();
    await api("POST", `/games/${id}/resign`, player);
    await page.waitForFunction(() => Reflect.get(window, "versions").includes(5));
    assert.deepEqual(await page.evaluate("versions"), [2, 3, 4, 5]);

    for (const [game, status] of [[id, 204], [crypto.randomUUID(), 404]]) {
      const answered = page.waitForResponse((response) => response.request().method() === "HEAD" && response.status() === status);
      await page.evaluate(`follow("${relay.url}", "${game}", 5, () => {})`);
      await answered;
    }
    await page.evaluate(`window.reopened = 0; window.EventSource = class extends EventSource { constructor(url) { super(url); reopened++; } }`);
    await page.clock.runFor(10_000);
    assert.equal(await page.evaluate("reopened"), 0);
  });

  test("counts down although the device's clock jumps", async (t) => {
    const player = await api("POST", "/players");
    const { id } = await api("POST", "/games", player, { turn_seconds: 600 });
    const game = await api("POST", `/games/${id}/turns`, player);
    const page = await visit(t, "account");
    const left = await page.evaluate(`(async () => {
      ${snippets}
      noteResponse(await fetch("v1/ant-types"));
      const now = Date.now;
      Date.now = () => now() + 3_600_000;
      noteResponse(await fetch("v1/scenarios"));
      return millisecondsLeft(${JSON.stringify(game)});
    })()`);
    assert.ok(Number(left) > 500_000 && Number(left) <= 601_000, `${left} ms left`);
  });
});
