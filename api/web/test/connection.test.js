import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { allAnswered, api, place, press, seeAnt, seeNotice, seeStat, server, stopClock, visit, visitNewGame } from "./support/fixture.js";
import { startRelay } from "./support/relay.js";

/** @param {import("node:test").TestContext} t */
async function watchThroughRelay(t) {
  const relay = await startRelay(t, server.port);
  const player = await api("POST", "/players");
  const { id } = await api("POST", "/games", player);
  const page = await visit(t, `games/${id}`, { origin: relay.url, clock: true, failures: /net::ERR_|404|429|502/ });
  await page.locator(".live").waitFor();
  await allAnswered(page);
  return { relay, player, page, path: `/games/${id}` };
}

describe("the truth about the connection", { concurrency: 2 }, () => {
  test("a stream that goes silent is not called live, and is replaced", async (t) => {
    const { relay, player, page, path } = await watchThroughRelay(t);
    relay.silence();
    await api("POST", `${path}/turns`, player);
    relay.mend();
    await stopClock(page);
    await seeNotice(page, "Connection lost");
    assert.equal(await page.locator(".live").count(), 0);
    await page.clock.resume();
    await seeStat(page, "turn", 1);
    await page.locator(".live").waitFor();
  });

  test("the stream outlives a proxy's 502, and waits as long as a 429 asks", async (t) => {
    const { relay, player, page, path } = await watchThroughRelay(t);
    for (const [status, headers] of /** @type {const} */ ([[502, {}], [429, { "Retry-After": "300" }]])) {
      const refused = page.waitForEvent("requestfinished", async (request) => (await request.response())?.status() === status);
      relay.refuse(status, headers);
      await refused;
    }
    relay.mend();
    await api("POST", `${path}/turns`, player);
    let requests = 0;
    page.on("request", () => requests++);
    await page.clock.runFor(200_000);
    assert.equal(requests, 0);
    await page.clock.fastForward(200_000);
    await seeStat(page, "turn", 1);
  });

  test("however long the server is away, a game with a running clock is asked for within a turn", async (t) => {
    const page = await visit(t, "account", { clock: true });
    await stopClock(page);
    const tries = await page.evaluateHandle(async () => {
      const { client } = await import(new URL("assets/js/api/client.js", location.href).href);
      /** @type {number[]} */
      const times = [];
      window.fetch = () => Promise.reject(times.push(performance.now()));
      const game = { id: "timed", version: 1, turn_seconds: 3, turn_deadline: new Date().toISOString() };
      client.followGame(game).next();
      return times;
    });
    await page.clock.runFor(30_000);
    const gaps = await tries.evaluate((times) => times.slice(1).map((time, index) => time - times[index]));
    assert.ok(gaps.length >= 10 && Math.max(...gaps) < 3000, String(gaps));
  });

  test("a deleted game is not live", async (t) => {
    const { player, page } = await watchThroughRelay(t);
    await api("DELETE", "/me", player);
    await page.getByText("This game has been deleted").waitFor();
    assert.equal(await page.locator(".live, #connection:not(:empty)").count(), 0);
  });

  test("with a hung server, going to a page says that it is waiting, then that it failed", async (t) => {
    const { relay, page } = await watchThroughRelay(t);
    relay.silence();
    await page.getByRole("link", { name: "Scenarios" }).click();
    await seeNotice(page, "Waiting for the server");
    await page.clock.fastForward(20_000);
    await page.getByRole("alert").getByText("cannot be reached").waitFor();
    relay.mend();
    await press(page, "Try again");
    await page.getByRole("heading", { name: "Pick a scenario" }).waitFor();
  });

  test("a large answer gets through a slow connection", async (t) => {
    const page = await visit(t, "account", { clock: true });
    await stopClock(page);
    const call = await page.evaluateHandle(async () => {
      const { request } = await import(new URL("assets/js/api/http.js", location.href).href);
      const { readable, writable } = new TransformStream();
      window.fetch = async (_, init) => {
        const body = readable.pipeThrough(new TextEncoderStream(), { signal: init?.signal ?? undefined });
        return new Response(body, { headers: { "Content-Type": "application/json" } });
      };
      return { writer: writable.getWriter(), answer: request("POST", "/players") };
    });
    for (const part of ['{"name"', ":", '"slow"', "}"]) {
      await page.clock.runFor(4000);
      await call.evaluate(({ writer }, text) => writer.write(text), part);
    }
    assert.deepEqual(await call.evaluate(({ writer, answer }) => writer.close().then(() => answer)), { name: "slow" });
  });

  test("art that does not load is asked for again, and no page is shown without it", async (t) => {
    const page = await visit(t, "account", { failures: /403|net::ERR_/ });
    await page.route("**/ants.svg", (route) => route.abort(), { times: 1 });
    await page.route("**/things.svg", (route) => route.fulfill({ status: 403, body: "no" }), { times: 1 });
    await page.reload();
    await page.getByRole("alert").getByText("status 403").waitFor();
    await press(page, "Try again");
    await page.getByRole("heading", { name: "Account" }).waitFor();
    assert.equal(await page.locator("#ant-thrower").count(), 1);
  });

  test("the countdown runs on when the device's clock jumps forward", async (t) => {
    const { page } = await visitNewGame(t, { turn_seconds: 600 });
    await page.evaluate(() => {
      const now = Date.now;
      Date.now = () => now() + 3_600_000;
    });
    await press(page, "End turn");
    await page.getByRole("timer").getByText("10 min").waitFor();
  });

  test("under a sub-path and a password, every request and link stays there, and the stream carries the token in a header", async (t) => {
    const relay = await startRelay(t, server.port, { prefix: "/class/ants", login: "class:sesame" });
    const page = await visit(t, "", {
      origin: relay.url, httpCredentials: { username: "class", password: "sesame" }, failures: /net::ERR_/, permissions: ["clipboard-read", "clipboard-write"],
    });
    const stream = page.waitForRequest(/\/stream\?after=\d+$/);
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "thrower");
    assert.match((await stream).headers()["x-ants-token"], /^ants_/);

    await press(page, "Copy watch link");
    await page.getByText("Watch link copied").waitFor();
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => /** @type {HTMLAnchorElement} */ (link).href));
    for (const link of [...links, await page.evaluate(() => navigator.clipboard.readText())]) assert.ok(link.startsWith(`${relay.url}/`), link);
  });
});
