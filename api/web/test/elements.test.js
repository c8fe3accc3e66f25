/** @import {Locator, Page, Request} from "playwright-core" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkAccessibility } from "./support/axe.js";
import { allAnswered, api, place, press, see, seeAnt, seeStat, server, wonGame } from "./support/fixture.js";
import { heard, sdkScript, visitHost } from "./support/host.js";
import { cutOff } from "./support/layout.js";
import { startRelay } from "./support/relay.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const QUICK = { tunnels: ["~.."], waves: [{ turn: 1, count: 1, armor: 1 }], food: 9 };

/** @type {(game: Locator, turn: number) => Promise<void>} */
const atTurn = (game, turn) => game.locator(`[data-stat="turn"]:text-is("${turn}")`).waitFor();

/** @type {(page: Page, area: string) => Promise<any[]>} */
const stored = (page, area) => page.evaluate(`Object.entries(${area}).filter(([key]) => key.startsWith("ants-sdk ")).map(([, value]) => JSON.parse(value))`);

/** @param {Page} page */
function openStreams(page) {
  /** @type {Set<Request>} */
  const open = new Set();
  page.on("request", (request) => request.url().includes("/stream") && open.add(request));
  page.on("requestfailed", (request) => open.delete(request));
  page.on("requestfinished", (request) => open.delete(request));
  return async (/** @type {number} */ count) => {
    while (open.size !== count) await page.waitForTimeout(20);
  };
}

// With no poll unless the test calls for one, only the feed can bring news.
function holdPolls() {
  const later = window.setTimeout;
  Reflect.set(window, "setTimeout", (/** @type {() => void} */ action, delay = 0) => (delay === 30_000 ? Reflect.set(window, "poll", action) : later(action, delay)));
}

describe("the elements, on another site", { concurrency: 2, timeout: 600_000 }, () => {
  test("two games keep to themselves, leave the host's styles, keys, focus and storage alone, and are there after a reload", async (t) => {
    const page = await visitHost(t, `${sdkScript()}
      <style>html { font-size: 10px } body { text-transform: uppercase; --panel: red; --tint: red } button, .place { display: none }</style>
      <script>keys = []; addEventListener("keydown", (event) => keys.push(event.key)); localStorage.setItem("ants.player", "theirs")</script>
      <p class="card">Notes <input aria-label="Notes"></p><ants-game id="a"></ants-game><ants-game id="b"></ants-game>`);
    const [a, b] = [page.locator("#a"), page.locator("#b")];
    await a.locator('[data-place="tunnel_0_0"]').click();
    await a.locator(".ant").waitFor();
    await page.keyboard.press("n");
    await atTurn(a, 1);
    await b.locator('[data-tool="harvester"]').click();
    for (const key of ["ArrowRight", "ArrowRight", "Enter", "k"]) await page.keyboard.press(key);
    await b.locator('[data-place="tunnel_0_1"] [data-type="harvester"]').waitFor();
    await page.getByLabel("Notes").pressSequentially("n1");
    assert.deepEqual(await page.evaluate("keys"), ["k", "n", "1"]);

    const looks = await Promise.all([a.locator(".end-turn"), page.locator("p.card")].map((each) => each.evaluate((element) => {
      const { fontSize, textTransform, display } = getComputedStyle(element);
      return `${fontSize} ${textTransform} ${display}`;
    })));
    assert.deepEqual(looks, ["18.4px none flex", "10px uppercase block"]);
    assert.deepEqual(await page.evaluate(() => [localStorage.length, localStorage.getItem("ants.player"), location.hash, history.state]), [2, "theirs", "", null]);
    const [guest] = await stored(page, "localStorage");
    assert.deepEqual((await api("GET", "/me", guest)).scopes, ["play"]);

    await page.reload();
    await atTurn(a, 1);
    await b.locator('[data-place="tunnel_0_1"] .ant').waitFor();
    await atTurn(b, 0);
    await page.getByLabel("Notes").focus();
    await api("POST", `/games/${await a.evaluate((game) => Reflect.get(game, "state").id)}/resign`, guest);
    await a.getByRole("dialog", { name: "Defeat" }).waitFor();
    await page.keyboard.type("still here");
    assert.equal(await page.getByLabel("Notes").inputValue(), "still here");
    await b.getByRole("button", { name: "Resign" }).press("Enter");
    for (const key of ["Escape", "n"]) {
      await page.keyboard.press(key);
      await b.locator("dialog").waitFor({ state: "detached" });
    }
    await atTurn(b, 1);
  });

  test("a game takes no neighbour's game, has room where the host's layout shrinks to fit, and works in another document", async (t) => {
    const page = await visitHost(t, `${sdkScript()}<main style="display: grid; place-items: center"><div></div></main><ants-game class="first"></ants-game>
      <p style="float: left"><ants-leaderboard></ants-leaderboard></p><iframe width="900" height="650"></iframe>`);
    await press(page, "End turn");
    await seeStat(page, "turn", 1);
    await page.evaluate(() => document.querySelector("main div")?.append(document.createElement("ants-game")));
    await page.locator("main [data-untouched]").waitFor();
    const widths = () => page.locator("main ants-game, ants-leaderboard").evaluateAll((all) => all.map((element) => element.clientWidth));
    assert.deepEqual(await widths(), [960, 384]);
    await page.setViewportSize({ width: 316, height: 720 });
    assert.deepEqual(await widths(), [300, 300]);

    await page.evaluate('frames[0].document.body.append(document.querySelector(".first"))');
    const moved = page.frameLocator("iframe").locator("ants-game");
    assert.equal(await moved.locator(".game").evaluate((game) => getComputedStyle(game).display), "grid");
    await moved.locator(".end-turn").press("n");
    await atTurn(moved, 2);
  });

  test("a page that imports the SDK only when it needs a game can sign in", async (t) => {
    const player = await api("POST", "/players");
    const page = await visitHost(t, "<ants-game></ants-game>", { player });
    await page.evaluate(`import("${server.url}/sdk/v1/ants.js")`);
    const [popup] = await Promise.all([page.waitForEvent("popup"), press(page, "Sign in")]);
    await Promise.all([popup.waitForEvent("close"), press(popup, "Allow")]);
    await page.locator(".account").getByText(player.name).waitFor();
  });

  test("a game follows its attributes, names a wrong one, survives a move, and stops when it is removed", async (t) => {
    const player = await api("POST", "/players");
    const [won, active] = [await wonGame(player), await api("POST", "/games", player)];
    const page = await visitHost(t, "<div></div>", { failures: /404/ });
    const streams = openStreams(page);
    await page.evaluate(`game = document.body.appendChild(Object.assign(document.createElement("ants-game"), { game: "${active.id}", mode: "watch" }));
      import("${server.url}/sdk/v1/ants.js")`);
    const types = await (await fetch(`${server.url}/sdk/v1/ants.d.ts`)).text();
    for (const name of ["Game", "Leaderboard"]) {
      const declared = types.split(`interface Ants${name}Element`)[1].split("}")[0].match(/\w+(?=: )/g);
      const present = await page.evaluate((tag) => Object.keys(Object.getOwnPropertyDescriptors(customElements.get(tag)?.prototype)), `ants-${name.toLowerCase()}`);
      assert.deepEqual(new Set(present), new Set(["constructor", "build", ...declared ?? []]));
    }
    await see(page, `You are watching ${player.name}`);
    await page.evaluate('document.querySelector("div").append(game)');
    await api("POST", `/games/${active.id}/turns`, player);
    await seeStat(page, "turn", 1);
    assert.equal((await heard(page, "ready")).length, 1);
    await page.evaluate("game.remove()");
    await streams(0);
    await page.evaluate("document.body.append(game)");
    await streams(1);

    await page.evaluate(`void Object.assign(game, { game: " ${won.id} ", mode: "Replay", turn: 3 })`);
    await see(page, "Turn 3 of 8");
    await streams(0);
    await press(page, "Next");
    await see(page, "Turn 4 of 8");
    assert.deepEqual(await page.evaluate('[game.state.turn, game.getAttribute("turn")]'), [4, "3"]);
    await checkAccessibility(page, "an embedded replay");

    /** @type {[object, string][]} */
    const faults = [[{ game: null }, "needs a game's id"], [{ mode: "edit" }, "not “edit”"], [{ mode: null, turnSeconds: "3s" }, "not “3s”"],
      [{ turnSeconds: 600, scenario: "no-such" }, "no-such"], [{ server: "ants.example" }, "must begin with http"]];
    for (const [change, words] of faults) {
      await page.evaluate(`void Object.assign(game, ${JSON.stringify(change)})`);
      await page.getByRole("alert").getByText(words).waitFor();
    }
    assert.equal((await heard(page, "error")).length, faults.length);
    await page.evaluate("void Object.assign(game, { server: null, scenario: null })");
    await press(page, "End turn");
    await page.getByRole("timer").getByText("10 min").waitFor();
  });

  test("signing in keeps the page and its guest, and the token lasts only as long as the tab, a sign-out or a revocation", async (t) => {
    const player = await api("POST", "/players");
    const path = "/course?state=a|b#part-2";
    const page = await visitHost(t, `${sdkScript()}<ants-game></ants-game>`, { player, path, failures: /401/ });
    const address = page.url();
    await place(page, "tunnel_0_3").click();
    await seeAnt(page, "tunnel_0_3", "thrower");
    /** @param {string} answer */
    async function signIn(answer) {
      const [popup] = await Promise.all([page.waitForEvent("popup"), press(page, "Sign in")]);
      await see(popup, `Let ${new URL(address).origin} play as ${player.name}?`);
      await Promise.all([popup.waitForEvent("close"), press(popup, answer)]);
    }
    await signIn("Refuse");
    await see(page, "The sign-in was refused.");

    await signIn("Allow");
    await page.locator(".account").getByText(player.name).waitFor();
    await page.locator("[data-untouched]").waitFor();
    await press(page, "End turn");
    await seeStat(page, "turn", 1);
    assert.equal(await page.evaluate('document.querySelector("ants-game").state.player'), player.name);
    const [member] = await stored(page, "sessionStorage");
    assert.deepEqual((await api("GET", "/me", member)).scopes, ["play"]);
    assert.ok(!JSON.stringify([await stored(page, "localStorage"), await heard(page, "player")]).includes(member.token));
    assert.equal(page.url(), address);

    await api("DELETE", "/me/tokens/current", member);
    await press(page, "End turn");
    await see(page, "You have been signed out, so that was not done.");
    await seeAnt(page, "tunnel_0_3", "thrower");

    await signIn("Allow");
    await Promise.all([page.waitForResponse((response) => response.request().method() === "DELETE"), press(page, "Sign out")]);
    await seeAnt(page, "tunnel_0_3", "thrower");
    assert.equal((await api("GET", "/me/tokens", player)).items.length, 1);
  });

  test("a themed game fits a phone, an author's markup stays text, and the leaderboard is live", async (t) => {
    const author = await api("POST", "/players");
    const custom_ants = [{ id: "evil", name: MARKUP, description: MARKUP, food_cost: 1, armor: 1, throw: { damage: 1, max_range: 9 } }];
    await api("POST", "/scenarios", author, { id: "embedded", title: MARKUP, definition: { ...QUICK, custom_ants, allowed_ants: ["evil"] } });
    const page = await visitHost(t, `${sdkScript()}
      <style>body { --ants-background: #fff; --ants-panel: #eef2f7; --ants-text: #14202e; --ants-accent: #0b57d0; margin: 0 }</style>
      <ants-game scenario="embedded"></ants-game><ants-leaderboard scenario="Embedded" limit="1"></ants-leaderboard>`,
    { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, prepare: holdPolls });
    await see(page, "Nobody has finished a game here yet.");
    await place(page, "water_0_0").tap();
    await page.getByRole("dialog").getByText(`${MARKUP} cannot swim.`).waitFor();
    await press(page, "Cancel");
    await place(page, "tunnel_0_1").tap();
    await seeAnt(page, "tunnel_0_1", "evil");
    assert.equal(await page.locator(".end-turn").evaluate((button) => getComputedStyle(button).backgroundColor), "rgb(11, 87, 208)");

    const { id } = await api("POST", "/games", author, { scenario: "embedded" });
    await api("POST", `/games/${id}/turns`, author, { moves: [{ ant_type: "evil", place: "0_1" }], count: 9 });
    await page.getByRole("cell", { name: author.name }).waitFor();
    await api("PATCH", "/me", author, { name: "renamed-leader" });
    await page.waitForFunction('poll(), document.querySelector("ants-leaderboard").shadowRoot.querySelector("tbody").textContent.includes("renamed-leader")', null, { polling: 200 });
    assert.equal(await page.getByText(MARKUP, { exact: true }).count(), 4);
    assert.equal(await page.locator("img").count(), 0);
    await checkAccessibility(page, "a light theme");

    await page.locator("ants-game").evaluate((game) => game.setAttribute("scenario", "modern.extra-hard-water"));
    await page.locator('[data-tool="scuba"]').waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await cutOff(page, ".place, .hive, .card, .end-turn, .toolbar .button"), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  });

  test("under a sub-path, a failed start can be tried again, and a move outlasts a lost answer", async (t) => {
    const relay = await startRelay(t, server.port, { prefix: "/class/ants" });
    const page = await visitHost(t, sdkScript(relay.url), { origin: relay.url, failures: /403|net::ERR_/ });
    await page.route("**/ants.css", (route) => route.fulfill({ status: 403, headers: { "Access-Control-Allow-Origin": "*" } }), { times: 1 });
    await page.evaluate(() => document.body.append(document.createElement("ants-game")));
    await page.getByRole("alert").getByText("status 403").waitFor();
    await page.locator(".sprite-sheets").waitFor({ state: "attached" });
    assert.equal(await page.locator(".sprite-sheets").isVisible(), false, "the art does not spill over the host's page");
    await press(page, "Try again");
    await press(page, "End turn");
    await seeStat(page, "turn", 1);
    await allAnswered(page);
    relay.loseAnswer();
    await press(page, "End turn");
    await seeStat(page, "turn", 2);
    relay.cut();
    await see(page, "Connection lost");
    await press(page, "End turn");
    await see(page, "Waiting for the server…");
    relay.mend();
    await seeStat(page, "turn", 3);
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
    assert.equal(await page.evaluate('document.querySelector("ants-game").state.version'), 4);
  });

  test("more live elements than a browser has connections all hear their news", async (t) => {
    const player = await api("POST", "/players");
    const { id } = await api("POST", "/games", player);
    const page = await visitHost(t, sdkScript() + `<ants-game game="${id}"></ants-game>`.repeat(7));
    await page.locator(".live").nth(6).waitFor();
    await api("POST", `/games/${id}/turns`, player);
    await page.locator('[data-stat="turn"]:text-is("1")').nth(6).waitFor();
  });
});
