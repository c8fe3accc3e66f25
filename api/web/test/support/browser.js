import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * The program that an environment variable names, or else the first of these on PATH.
 * @param {string} variable
 * @param {...string} names
 */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path = process.env[variable] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

/** The headless shell is preferred: a full Chromium builds a whole window, toolbar included, for every test. */
export function launchBrowser() {
  const executablePath = findProgram("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
