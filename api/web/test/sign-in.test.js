/** @import {TestContext} from "node:test" */
/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { api, press, see, seeToast, server, visit } from "./support/fixture.js";
import { startHost } from "./support/host.js";
import { serveOverHttps } from "./support/https.js";
import { CLIENT, startProvider } from "./support/provider.js";
import { freePort, startServer } from "./support/server.js";

/** @type {(page: Page) => Promise<{id: string, name: string, token: string}>} */
const playerOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("ants.player") ?? "null"));

/** @param {Page} page */
async function signOut(page) {
  await page.locator("#account").click();
  await press(page, "Sign out");
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await seeToast(page, "Signed out");
}

describe("a university's server, under a sub-path and by invitation", () => {
  let origin = "";
  /** @type {Awaited<ReturnType<typeof startProvider>>} */
  let provider;
  /** @type {Awaited<ReturnType<typeof startServer>>} */
  let campus;
  before(async () => {
    const port = await freePort();
    origin = `http://127.0.0.1:${port}/ants`;
    provider = await startProvider(`${origin}/sign-in/callback`);
    campus = await startServer({
      ANTS_ADDR: String(port), ANTS_PUBLIC_URL: origin, ANTS_SIGN_UPS: "invited", ANTS_OIDC_NAME: "Uni", ANTS_OIDC_DOMAINS: "uni.example",
      ANTS_OIDC_ISSUER: provider.url, ANTS_OIDC_CLIENT_ID: CLIENT.client_id, ANTS_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    });
  });
  after(() => Promise.all([provider.stop(), campus.stop()]));

  /** @type {(t: TestContext, route: string) => Promise<Page>} */
  const open = (t, route) => visit(t, route, { origin, otherSites: [provider.url], failures: /403/ });

  /** @type {(path: string, player: {token: string}, body?: object) => Promise<Response>} */
  const call = (path, { token }, body) => fetch(`${origin}/v1${path}`, { method: body && "POST", headers: { "X-Ants-Token": token }, body: JSON.stringify(body) });

  /** @type {(page: Page, email: string, how?: string) => Promise<void>} */
  async function logIn(page, email, how = "Sign in with Uni") {
    await press(page, how);
    await page.getByLabel("Email").fill(email);
    await press(page, "Log in");
  }

  /** @type {(page: Page, name: string) => Promise<void>} */
  async function takeName(page, name) {
    await page.getByRole("heading", { name: "You are signed in" }).waitFor();
    await page.getByLabel("Your name").fill(name);
    await press(page, "Continue");
    await page.locator("#account", { hasText: name }).waitFor();
  }

  test("a student joins a roster with no code, is the same player on another device, and really signs out", async (t) => {
    const lab = await open(t, "scenarios/default");
    await press(lab, "Play");
    await see(lab, "This server is by invitation");
    await logIn(lab, "grace@uni.example");
    await takeName(lab, "grace");
    const grace = await playerOf(lab);
    await call("/contests", grace, { id: "class", scenario: "default", rounds: 1, access: "roster", closes_at: "2099-01-01T00:00:00Z" });
    await call("/contests/class/entrants", grace, { keys: ["Ada@uni.example"] });

    const phone = await open(t, "new-contest");
    await see(phone, "Sign in before you fill this in");
    await phone.goto(`${origin}/#/contests/class`);
    await see(phone, "sign in and you need no code");
    await logIn(phone, "ada@uni.example");
    await takeName(phone, "ada");
    await see(phone, "The staff will then see that this player is you");
    await press(phone, "Join with my sign-in");
    await phone.getByRole("region", { name: "Join" }).waitFor({ state: "detached" });
    assert.equal((await (await call("/contests/class/entrants", grace)).json()).items[0].player, "ada");

    await signOut(lab);
    assert.equal((await call("/me", grace)).status, 401);
    // The provider still has grace's session, and must not use it.
    await logIn(lab, "ada@uni.example");
    await lab.getByRole("heading", { name: "ada" }).waitFor();
    assert.equal((await playerOf(lab)).id, (await playerOf(phone)).id);
  });

  test("a game in another site's frame signs in, though the provider cuts its window off", async (t) => {
    const host = await startHost(t, "<ants-game></ants-game>");
    const course = (await startHost(t, `<iframe src="${host}" width="900" height="700"></iframe>`)).replace("localhost", "127.0.0.1");
    const page = await visit(t, "", { origin, otherSites: [provider.url, host, course] });
    await page.goto(course);
    const frame = page.frames()[1];
    await frame.evaluate(`import("${origin}/sdk/v1/ants.js").then(() => {})`);
    const [approval] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("button", { name: "Sign in" }).click()]);
    const [login] = await Promise.all([approval.waitForEvent("popup"), press(approval, "Sign in with Uni")]);
    await login.getByLabel("Email").fill("framed@uni.example");
    const { secret } = await approval.evaluate(() => JSON.parse(localStorage.getItem("ants.sign-in") ?? ""));
    assert.ok(5 * secret.length >= 256, "the bits that RFC 7636 asks of a verifier");
    await press(login, "Log in");
    await login.getByLabel("Your name").fill("framed");
    await Promise.all([login.waitForEvent("close"), press(login, "Continue")]);
    await see(approval, "play as framed?");
    await Promise.all([approval.waitForEvent("close"), press(approval, "Allow")]);
    await frame.locator(".account").getByText("framed").waitFor();
  });

  test("someone who is signed in with no key is told why the roster needs their code", async (t) => {
    const page = await open(t, "sign-in");
    await logIn(page, "keyless@uni.example");
    await takeName(page, "keyless");
    await call("/contests", await playerOf(page), { id: "keyless", scenario: "default", rounds: 1, access: "roster", closes_at: "2099-01-01T00:00:00Z" });
    const student = await open(t, "sign-in");
    await logIn(student, "unlisted@uni.example");
    await takeName(student, "unlisted");
    // This server admits nobody without a verified email, as one without --oidc-domains does.
    await student.route("**/v1/me", async (route) => route.fulfill({ json: { ...await (await route.fetch()).json(), sign_in: {} } }));
    await student.goto(`${origin}/#/contests/keyless`);
    await see(student, "Uni gave no verified email");
  });

  test("a refusal says why, a guest keeps their player, and a second guest chooses", async (t) => {
    const page = await open(t, "sign-in");
    for (const [email, why] of [["eve@elsewhere.example", "in the domain uni.example"], ["unverified@uni.example", "has not verified yours"]]) {
      await logIn(page, email);
      await page.getByRole("alert").getByText(why).waitFor();
    }
    await page.goto(`${origin}/sign-in/callback?code=planted&state=planted`);
    await page.getByRole("alert").getByText("wrong state").waitFor();

    // On this server, the way to have a guest is to unlink someone.
    async function becomeGuest(/** @type {Page} */ browser, /** @type {string} */ name) {
      await logIn(browser, `${name}@uni.example`);
      await takeName(browser, name);
      await browser.locator("#account").click();
      await press(browser, "Unlink");
      await browser.getByRole("dialog").getByRole("button", { name: "Unlink" }).click();
      await browser.context().clearCookies();
      await logIn(browser, "kim@uni.example", `Sign in with Uni and keep ${name}`);
    }
    await becomeGuest(page, "first");
    await takeName(page, "first");
    await see(page, "as kim@uni.example");

    const other = await open(t, "account");
    await becomeGuest(other, "second");
    await other.getByRole("button", { name: "Play as first" }).waitFor();
    await press(other, "Stay as second");
    await press(other, "Switch to first");
    await other.getByRole("button", { name: "Switch to second" }).waitFor();
    assert.equal((await playerOf(other)).id, (await playerOf(page)).id);
  });
});

test("over HTTPS a browser keeps its players when script storage is erased, but not after signing out", async (t) => {
  const page = await visit(t, "account", { ...await serveOverHttps(t, server.port), failures: /403/ });
  async function eraseStorage() {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
  /** @type {(text: string, button: string) => Promise<unknown>} */
  const pressUntilKept = (text, button) => Promise.all([
    page.waitForResponse(async (response) => (await response.headerValue("Set-Cookie") ?? "").includes(text)), press(page, button),
  ]);

  await page.getByLabel("Your name").fill("seven-days");
  await pressUntilKept("ants_", "Sign up");
  const [first, second] = [await playerOf(page), await api("POST", "/players")];
  await page.getByLabel("Paste a token").fill(second.token);
  await pressUntilKept(second.token, "Sign in");
  assert.equal(await page.evaluate(() => document.cookie), "");
  await eraseStorage();
  await page.getByRole("heading", { name: second.name }).waitFor();

  await signOut(page);
  await eraseStorage();
  await page.getByRole("heading", { name: "New player" }).waitFor();
  assert.equal(await page.getByRole("button", { name: /^Switch to/ }).count(), 1);
  await pressUntilKept(`=${first.token}`, "Switch to seven-days");

  await page.route("**/sign-in/cookie", (route) => route.fulfill({ status: 403 }));
  await press(page, "Sign out");
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await seeToast(page, "still has your token");
  await page.unroute("**/sign-in/cookie");
  await Promise.all([page.waitForResponse("**/sign-in/cookie"), page.reload()]);
  assert.deepEqual(await page.context().cookies(), []);
  await api("GET", "/me", first); // A copy of the token is their only way back, so it still works.
});
