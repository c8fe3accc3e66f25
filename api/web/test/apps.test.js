/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import * as oauth from "oauth4webapi";
import { checkAccessibility } from "./support/axe.js";
import { api, press, see, server, visit } from "./support/fixture.js";
import { listen } from "./support/server.js";

const NAME = "<img src=x> Hive";

/**
 * Someone else's frontend, which runs in the browser on oauth4webapi alone.
 * @param {string} issuer
 * @param {string} client_id
 */
async function frontend(issuer, client_id) {
  /** @type {typeof import("oauth4webapi")} */
  const lib = await import(`${location.origin}/oauth.js`);
  const [onLoopback, client, redirect_uri] = [{ [lib.allowInsecureRequests]: true }, { client_id }, `${location.origin}/done`];
  const as = await lib.processDiscoveryResponse(new URL(issuer), await lib.discoveryRequest(new URL(issuer), { algorithm: "oauth2", ...onLoopback }));
  if (location.pathname !== "/done") {
    Object.assign(sessionStorage, { verifier: lib.generateRandomCodeVerifier(), state: lib.generateRandomState() });
    const link = Object.assign(document.createElement("a"), { textContent: "Play with your Ants account" });
    link.href = `${as.authorization_endpoint}?${new URLSearchParams({
      response_type: "code", client_id, redirect_uri, state: sessionStorage.state,
      code_challenge: await lib.calculatePKCECodeChallenge(sessionStorage.verifier), code_challenge_method: "S256",
    })}`;
    return document.body.append(link);
  }
  try {
    const answer = lib.validateAuthResponse(as, client, new URL(location.href), sessionStorage.state);
    const exchange = await lib.authorizationCodeGrantRequest(as, client, lib.None(), answer, redirect_uri, sessionStorage.verifier, onLoopback);
    sessionStorage.token = (await lib.processAuthorizationCodeResponse(as, client, exchange)).access_token;
    const game = await lib.protectedResourceRequest(sessionStorage.token, "POST", new URL(`${issuer}/v1/games`), undefined, undefined, onLoopback);
    document.body.append(`Playing as ${(await game.json()).player}`);
  } catch (error) {
    document.body.append(error instanceof lib.AuthorizationResponseError ? error.error : String(error));
  }
}

/** @param {TestContext} t */
async function startFrontend(t) {
  const library = await readFile(new URL("../node_modules/oauth4webapi/build/index.js", import.meta.url));
  const page = `<body><script type="module">(${frontend})(${JSON.stringify(server.url)}, ${JSON.stringify(NAME)})</script>`;
  const site = createServer(({ url }, answer) => {
    answer.setHeader("Content-Type", url === "/oauth.js" ? "text/javascript" : "text/html").end(url === "/oauth.js" ? library : page);
  });
  t.after(() => site.close().closeAllConnections());
  return `http://127.0.0.1:${await listen(site)}`;
}

describe("apps", { concurrency: 2 }, () => {
  test("a frontend on another origin is refused, approved, listed and revoked", async (t) => {
    const [player, app] = await Promise.all([api("POST", "/players"), startFrontend(t)]);
    const page = await visit(t, "account", { player, otherSites: [app] });
    for (const [answer, outcome] of [["Refuse", "access_denied"], ["Allow", `Playing as ${player.name}`]]) {
      await page.goto(app);
      await page.getByRole("link", { name: "Play with your Ants account" }).click();
      await page.getByRole("heading", { name: `Let ${app} play as ${player.name}?` }).waitFor();
      await see(page, `It calls itself “${NAME}”`);
      if (answer === "Allow") await checkAccessibility(page, "the approval page");
      await press(page, answer);
      await see(page, outcome);
    }
    const token = await page.evaluate(() => sessionStorage.token);
    await assert.rejects(api("DELETE", "/me", { token }), /insufficient_scope/);

    await page.goto(`${server.url}/#/account`);
    const row = page.getByRole("listitem").filter({ hasText: NAME });
    assert.match(await row.innerText(), new RegExp(`${app}\\s+Scopes: play · expires `));
    await row.getByRole("button", { name: "Revoke" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
    await row.waitFor({ state: "detached" });
    await assert.rejects(api("GET", "/me", { token }), /unauthenticated/);
  });

  test("a device is approved by a newcomer, who then makes a token for a bot", async (t) => {
    const [issuer, onLoopback, client] = [new URL(server.url), { [oauth.allowInsecureRequests]: true }, { client_id: "chat bot" }];
    const as = await oauth.processDiscoveryResponse(issuer, await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...onLoopback }));
    const device = await oauth.processDeviceAuthorizationResponse(as, client,
      await oauth.deviceAuthorizationRequest(as, client, oauth.None(), { scope: "play compete" }, onLoopback));
    const poll = async () => oauth.processDeviceCodeResponse(as, client, await oauth.deviceCodeGrantRequest(as, client, oauth.None(), device.device_code, onLoopback));

    const page = await visit(t, new URL(device.verification_uri).hash.slice("#/".length), { failures: /404/ });
    await press(page, "Be a new guest");
    for (const [code, outcome] of [["wrong", "No device is waiting"], [` ${device.user_code.toLowerCase()}`, "graded ones too"]]) {
      await page.getByLabel("Code").fill(code);
      await press(page, "Continue");
      await see(page, outcome);
    }
    await assert.rejects(poll(), { error: "authorization_pending" });
    await press(page, "Allow");
    await see(page, "Go back to your device");
    const me = await api("GET", "/me", { token: (await poll()).access_token });
    assert.deepEqual([me.name, me.scopes], [await page.locator("#account").textContent(), ["play", "compete"]]);

    await page.locator("#account").click();
    await press(page, "Make a token for a bot");
    await page.getByRole("checkbox", { name: /^publish/ }).check();
    await checkAccessibility(page, "a token for a bot");
    await press(page, "Make token");
    const token = await page.getByRole("dialog", { name: "Your new token" }).getByRole("textbox").inputValue();
    assert.deepEqual((await api("GET", "/me", { token })).scopes, ["play", "publish"]);
    await press(page, "Done");
    await page.getByRole("listitem").filter({ hasText: "My bot" }).getByText("expires").waitFor();

    await page.getByLabel("Paste a token").fill(token);
    await press(page, "Sign in");
    await see(page, "That is a limited token");
    assert.ok(!await page.evaluate((pasted) => localStorage.getItem("ants.player")?.includes(pasted), token), "the guest's only full token stays");
  });
});
