// What a release gave other sites' pages, and left in players' browsers. A failure here is a broken promise.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import ts from "typescript";
import { api, newPage, press, see, seeStat, server, visit, wonGame } from "./support/fixture.js";
import { sdkScript, visitHost } from "./support/host.js";

/** The declarations of ants.d.ts, with their members. The API's own types are held to the spec. */
const DECLARED = {
  Client: `url token signUp beginSignIn finishSignIn signOut getMe listScenarios getScenario getLeaderboard getEntry getFeed
    listGames getGame getGameScenario listLegalMoves eventsBetween createGame forkGame placeAnt removeAnt advanceTurns resignGame
    followGame followFeed millisecondsUntil request`,
  fold: "",
  ApiError: "code problem retryAfter",
  ClientOptions: "url token onWaiting",
  RequestOptions: "query body accept token version keyed repeatable signal retryUntil silenceMs onSlow onHeaders",
  FollowOptions: "signal onConnection pauseWhenHidden",
  FollowFeedOptions: "after onLastId",
  FeedFilter: "type scenario player",
  App: "clientId redirectUri scope",
  PendingSignIn: "url state verifier",
  AntsGameElement: "server scenario game mode turn turnSeconds state",
  AntsLeaderboardElement: "server scenario period limit",
  HTMLElementTagNameMap: "ants-game ants-leaderboard",
  GlobalEventHandlersEventMap: "ants-ready ants-update game events ants-end ants-player player ants-leaders leaderboard ants-error error",
};
const THEME = "background panel text accent font font-size radius";

/** @type {(path: string) => Promise<string>} */
const fetchText = async (path) => (await fetch(server.url + path)).text();

/** @type {(node: ts.Node) => ts.Node[]} */
const descendants = (node) => node.getChildren().flatMap((child) => [child, ...descendants(child)]);

/** @type {(node: ts.Node) => string | undefined} */
const nameOf = (node) => Reflect.get(node, "name")?.text;

/** @param {Record<string, unknown>} stored */
function store(stored) {
  for (const [key, value] of Object.entries(stored)) localStorage[key] ??= JSON.stringify(value);
}

describe("the released", { concurrency: 2 }, () => {
  test("names of the SDK are all still declared", async () => {
    const nodes = descendants(ts.createSourceFile("ants.d.ts", await fetchText("/sdk/v1/ants.d.ts"), ts.ScriptTarget.Latest, true));
    for (const [name, members] of Object.entries(DECLARED)) {
      const declaration = nodes.find((node) => nameOf(node) === name);
      assert.ok(declaration, name);
      const present = descendants(declaration).filter((node) => !ts.isParameter(node)).map(nameOf);
      assert.deepEqual(members.match(/\S+/g)?.filter((member) => !present.includes(member)) ?? [], [], name);
    }
  });

  test("elements keep their attributes and theme, and a guest goes on with their game", async (t) => {
    const { id, name, token } = await api("POST", "/players");
    const game = await api("POST", "/games", { token });
    await api("POST", `/games/${game.id}/turns`, { token }, { count: 2 });
    const page = await visitHost(t, `${sdkScript()}<ants-game id="a"></ants-game>`);
    await page.evaluate(store, { [`ants-sdk guest ${server.url}`]: { kind: "guest", id, name, token, games: { '["/course","a",0,null,null]': game.id } } });
    await page.reload();
    await seeStat(page, "turn", 2);

    const attributes = await page.evaluate('["ants-game", "ants-leaderboard"].map((tag) => customElements.get(tag).observedAttributes.join(" "))');
    assert.deepEqual(attributes, ["server scenario game mode turn turn-seconds", "server scenario period limit"]);
    const styles = await page.locator("#a").evaluate((element) => element.shadowRoot?.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules].map((rule) => rule.cssText)).join());
    for (const property of THEME.split(" ")) assert.match(styles ?? "", new RegExp(`var\\(--ants-${property}[,)]`));
  });

  test("web game's players and drafts are found in a browser", async (t) => {
    const [player, other] = [await api("POST", "/players"), await api("POST", "/players")].map(({ id, name, token }) => ({ id, name, token }));
    const titled = (/** @type {string} */ title) => JSON.stringify({ title, definition: { tunnels: ["...."], waves: [{ turn: 2, count: 1 }] } });
    const page = await newPage(t);
    await page.addInitScript(store, {
      "ants.player": player,
      "ants.others": [other],
      "ants.draft": { text: titled("Moat"), done: [{ name: "change the title", field: "title", at: 10, before: "G", after: "M" }], undone: [] },
      "ants.drafts": [{ text: titled("Shelved"), at: "2026-12-31T12:00:00.000Z" }],
      "ants.published": "moat",
    });
    await page.goto(`${server.url}/#/new-scenario`);
    await page.getByRole("link", { name: `${server.url}/#/scenarios/moat` }).waitFor();
    await press(page, "Undo");
    assert.equal(await page.getByRole("textbox", { name: "Title", exact: true }).inputValue(), "Goat");
    await press(page, "Drafts");
    await see(page, "Shelved");

    await page.goto(`${server.url}/#/account`);
    await press(page, `Switch to ${other.name}`);
    await page.getByRole("button", { name: `Switch to ${player.name}` }).waitFor();
  });

  test("links to a player and to a turn of a replay still open", async (t) => {
    const player = await api("POST", "/players");
    const { id } = await wonGame(player);
    const page = await visit(t, `games/${id}/replay?turn=3`);
    await seeStat(page, "turn", 3);
    await page.goto(`${server.url}/#/players/${player.name}`);
    await page.getByRole("heading", { name: player.name }).waitFor();
  });
});
