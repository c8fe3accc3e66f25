// Firefox and WebKit as Debian ships them, behind the few actions that their test needs.
// Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browser.js";
import { freePort } from "./server.js";

const PATIENCE_MS = 60_000;
const WEBDRIVER_KEYS = { ArrowUp: "\uE013", Tab: "\uE004" };

/** @typedef {keyof typeof WEBDRIVER_KEYS} Key */

/** @param {string} timeZone The language is fixed too, since it orders the parts of a date. */
const localEnv = (timeZone) => ({ ...process.env, TZ: timeZone, LC_ALL: "C.UTF-8", LANGUAGE: "en_US" });

/**
 * Elements are named by XPath, and each action waits for its element.
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open
 * @property {(xpath: string) => Promise<unknown>} see
 * @property {(xpath: string) => Promise<unknown>} click
 * @property {(xpath: string, text: string) => Promise<unknown>} type
 * @property {(xpath: string, keys: Key[]) => Promise<unknown>} press Presses keys in a date field, from its first part.
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {() => Promise<unknown>} quit
 */

/**
 * @param {string} timeZone
 * @returns {Promise<Driver>}
 */
export async function startFirefox(timeZone) {
  const browser = await puppeteer.launch({
    browser: "firefox", executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"), defaultViewport: { width: 1100, height: 720 }, timeout: PATIENCE_MS,
    env: localEnv(timeZone),
  });
  const [page] = await browser.pages();
  /** @param {string} xpath */
  const find = (xpath) => page.locator(`xpath/${xpath}`).setTimeout(PATIENCE_MS);
  return {
    open: (url) => page.goto(url),
    see: (xpath) => find(xpath).waitHandle(),
    click: (xpath) => find(xpath).click(),
    type: (xpath, text) => find(xpath).fill(text),
    async press(xpath, keys) {
      await find(xpath).click({ offset: { x: 22, y: 21 } });
      for (const key of keys) await page.keyboard.press(key);
    },
    evaluate: (expression) => page.evaluate(expression),
    quit: () => browser.close(),
  };
}

/**
 * Speaks WebDriver to WebKitGTK, which needs a display.
 * @param {string} timeZone
 * @returns {Promise<Driver>}
 */
export async function startWebKit(timeZone) {
  const [xvfb, webDriver] = [findProgram("XVFB", "Xvfb"), findProgram("WEBKIT_DRIVER", "WebKitWebDriver")];
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...localEnv(timeZone), DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(webDriver, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].forEach((child) => child.kill());

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  async function command(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await retrying(() => command("GET", "/status"));
    const session = `/session/${(await command("POST", "/session", { capabilities: {} })).sessionId}`;
    /** @param {string} value */
    const find = async (value) => `${session}/element/${Object.values(await command("POST", `${session}/element`, { using: "xpath", value }))[0]}`;
    return {
      open: (url) => command("POST", `${session}/url`, { url }),
      see: (xpath) => retrying(() => find(xpath)),
      click: (xpath) => retrying(async () => command("POST", `${await find(xpath)}/click`, {})),
      type: (xpath, text) => retrying(async () => command("POST", `${await find(xpath)}/value`, { text })),
      async press(xpath, keys) {
        await retrying(() => find(xpath));
        await command("POST", `${session}/execute/sync`, { script: "document.evaluate(arguments[0], document).iterateNext().focus()", args: [xpath] });
        const actions = keys.map((key) => WEBDRIVER_KEYS[key]).flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
        await command("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      evaluate: (expression) => command("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      quit: () => command("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** @param {() => Promise<unknown>} action */
async function retrying(action) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await action();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
