/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, hold, place, press, revoke, seeAnt, seeToast, settle, visit, visitNewGame, wonGame } from "./support/fixture.js";

/**
 * Fetches the game that an action creates. Chromium does not always keep a body that the page read as a stream.
 * @param {Page} page
 * @param {() => unknown} act
 */
async function gameMadeBy(page, act) {
  const [{ location }] = await Promise.all([page.waitForResponse(/\/(games|forks)$/).then((response) => response.headers()), act()]);
  return api("GET", `/games/${location.split("/").at(-1)}`);
}

describe("the account", { concurrency: 2 }, () => {
  test("without storage or a clipboard, a guest plays, takes a name and carries the token to another browser", async (t) => {
    const page = await visit(t, "", {
      prepare: () => {
        Object.defineProperty(window, "localStorage", { get() { throw new DOMException("blocked", "SecurityError"); } });
        Object.defineProperty(navigator, "clipboard", { value: undefined });
      },
    });
    await place(page, "tunnel_0_0").click();
    await seeAnt(page, "tunnel_0_0", "thrower");

    await page.locator("#account").click();
    await page.getByText("This browser blocks storage").waitFor();
    await page.getByLabel("Your name").fill("José");
    await press(page, "Save name");
    await page.getByRole("heading", { name: "José" }).waitFor();
    await press(page, "Copy my token");
    const token = await page.getByRole("dialog").getByRole("textbox").inputValue();

    const other = await visit(t, "account", { failures: /401/ });
    await other.getByLabel("Paste a token").fill("wrong");
    await press(other, "Sign in");
    await other.getByRole("alert").getByText("mistyped").waitFor();
    await other.getByLabel("Paste a token").fill(` Bearer ${token} `);
    await press(other, "Sign in");
    await seeToast(other, "Signed in as José");
    await other.getByRole("link", { name: "Games" }).click();
    await other.getByRole("region", { name: "Your games" }).getByRole("link", { name: "Resume" }).click();
    await seeAnt(other, "tunnel_0_0", "thrower");
  });

  /** @type {Record<string, {route: (game: string) => string, start: (page: Page) => Promise<void>}>} */
  const starts = {
    Play: { route: () => "scenarios/default", start: (page) => press(page, "Play") },
    "a click on the home board": { route: () => "", start: (page) => place(page, "tunnel_0_0").click() },
    Rematch: { route: (game) => `games/${game}`, start: (page) => press(page, "Rematch") },
    "a fork": { route: (game) => `games/${game}/replay`, start: (page) => press(page, "Play on from here") },
  };
  for (const [name, { route, start }] of Object.entries(starts)) {
    test(`with a revoked token, ${name} asks who is playing`, async (t) => {
      const player = await api("POST", "/players");
      const page = await visit(t, route((await wonGame(player)).id), { player, failures: /401/ });
      const spare = await revoke(page, player);

      await start(page);
      await page.getByRole("dialog").getByText(`for ${player.name} no longer works`).waitFor();
      await press(page, "Cancel");
      await settle(page);
      await start(page);
      const asGuest = name === "Play";
      if (!asGuest) await page.getByLabel("Paste a token").fill(spare.token);
      const game = await gameMadeBy(page, () => press(page, asGuest ? "Play as a new guest" : "Sign in"));
      assert.equal(game.player_id === player.id, !asGuest);
    });
  }

  test("a sign-up whose answer is lost costs no name, even after a reload", async (t) => {
    const page = await visit(t, "account", { failures: /403/ });
    await page.route("**/players", async (route) => {
      await route.fetch();
      await route.fulfill({ status: 403, body: "lost" });
    }, { times: 1 });
    for (const outcome of ["status 403", "0 ranked games"]) {
      await page.reload();
      await page.getByLabel("Your name").fill("persistent");
      await press(page, "Sign up");
      await page.getByText(outcome).waitFor();
    }
    await page.getByRole("heading", { name: "persistent" }).waitFor();
  });

  test("a slow sign-up does not replace a player who has signed in meanwhile", async (t) => {
    const player = await api("POST", "/players");
    const page = await visit(t, "scenarios/default");
    const lag = await hold(page, "**/players");
    await press(page, "Play");
    await lag.reached;
    await page.locator("#account").click();
    await page.getByLabel("Paste a token").fill(player.token);
    await press(page, "Sign in");
    await seeToast(page, `Signed in as ${player.name}`);

    const game = await gameMadeBy(page, lag.release);
    assert.equal(game.player_id, player.id);
    assert.equal(await page.locator("#account").textContent(), player.name);
  });

  test("a token revoked in the middle of a game is explained", async (t) => {
    const { page, player } = await visitNewGame(t, {}, { failures: /401/ });
    await revoke(page, player);
    await press(page, "End turn");
    await seeToast(page, "token no longer works");
    await page.getByText("Sign in again to go on").waitFor();
  });

  test("after a revocation the page neither copies the token nor makes a new player", async (t) => {
    for (const action of ["Copy my token", "Save name"]) {
      const player = await api("POST", "/players");
      const page = await visit(t, "account", { player, failures: /401/ });
      await revoke(page, player);
      await press(page, action);
      await page.getByRole("alert").getByText("no longer works").waitFor();
      assert.deepEqual(await page.getByRole("button").allTextContents(), ["Sign up", "Sign in"]);
      assert.equal(await page.locator("#account").textContent(), "Signed out");
      assert.doesNotMatch(await page.evaluate("toasts.join()"), /copied|saved/);
    }
  });

  test("a token is checked before the switch, and every tab follows a switch, a switch back, a rename elsewhere and signing out", async (t) => {
    const [first, second] = await Promise.all([api("POST", "/players"), api("POST", "/players")]);
    const page = await visit(t, "account", { player: first, failures: /401/ });
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await tab.getByRole("heading", { name: first.name }).waitFor();

    await page.getByLabel("Paste a token").fill("ants_wrong");
    await press(page, "Sign in");
    await page.getByRole("alert").getByText("mistyped").waitFor();
    await page.getByLabel("Paste a token").fill(second.token);
    await press(page, "Sign in");
    await seeToast(page, `Signed in as ${second.name}`);
    await press(tab, `Switch to ${first.name}`);
    await page.getByRole("heading", { name: first.name }).waitFor();
    await press(page, `Switch to ${second.name}`);
    await tab.getByRole("heading", { name: second.name }).waitFor();
    assert.equal(await tab.getByLabel("Your name").inputValue(), second.name);

    await api("PATCH", "/me", second, { name: "renamed-elsewhere" });
    await page.getByRole("link", { name: "Scenarios" }).click();
    await page.locator("#account", { hasText: "renamed-elsewhere" }).waitFor();

    await tab.getByRole("heading", { name: "renamed-elsewhere" }).waitFor();
    await press(tab, "Sign out");
    await tab.getByText(`can still switch to ${first.name}`).waitFor();
    await tab.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
    await page.locator("#account", { hasText: "Account" }).waitFor();
    await press(tab, "Forget");
    await tab.getByRole("dialog", { name: `Forget ${first.name}?` }).getByRole("button", { name: "Forget" }).click();
    await tab.getByRole("region", { name: "Also in this browser" }).waitFor({ state: "detached" });
    assert.doesNotMatch(await tab.evaluate(() => JSON.stringify(localStorage)), /ants_/);
  });

  test("Save name renames the player on the screen, even if another tab has just switched", async (t) => {
    const [first, second] = await Promise.all([api("POST", "/players"), api("POST", "/players")]);
    const page = await visit(t, "account", { player: first });
    await page.getByText("0 ranked games").waitFor();
    // A page's own change raises no storage event, so the page is now behind.
    await page.evaluate((player) => localStorage.setItem("ants.player", JSON.stringify(player)), second);
    await page.getByLabel("Your name").fill("the-first");
    await press(page, "Save name");
    await seeToast(page, "Name saved");
    assert.deepEqual([(await api("GET", "/me", first)).name, (await api("GET", "/me", second)).name], ["the-first", second.name]);
  });
});
