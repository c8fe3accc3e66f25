import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, place, press, seeAnt, seeToast, visit, visitNewGame } from "./support/fixture.js";

describe("the account", { concurrency: true }, () => {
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
    await seeToast(other, /token/);
    await other.getByLabel("Paste a token").fill(` Bearer ${token} `);
    await press(other, "Sign in");
    await seeToast(other, "Signed in as José");
    await other.getByRole("link", { name: "Games" }).click();
    await other.getByRole("region", { name: "Your games" }).getByRole("link", { name: "Resume" }).click();
    await seeAnt(other, "tunnel_0_0", "thrower");
  });

  test("a revoked token is explained, and the next game is a new guest's", async (t) => {
    const { page, player } = await visitNewGame(t, {}, { failures: /401/ });
    const { items: [first] } = await api("GET", "/me/tokens", player);
    await api("DELETE", `/me/tokens/${first.id}`, await api("POST", "/me/tokens", player));

    await press(page, "End turn");
    await seeToast(page, "token no longer works");
    await press(page, "Play this yourself");
    await page.getByRole("button", { name: "End turn" }).waitFor();
    const game = await api("GET", `/${page.url().split("#/")[1]}`);
    assert.notEqual(game.player_id, player.id);
  });
});
