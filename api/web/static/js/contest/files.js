// What an organizer pastes from a spreadsheet, and downloads for one.

/** @import {IssuedCode} from "../api/contests.js" */
import { linkTo } from "../router.js";
import { h } from "../ui/dom.js";

// The same keys as the server guards in the standings: those that could pass for a number, a formula, a truth value or a date.
const NOT_TEXT = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?[\d ./,:-]+$)/iu;

/**
 * Reads a pasted column. It checks for repeats itself, since a long one is sent in parts.
 * @param {string} text
 */
export function keysIn(text) {
  const keys = [];
  /** @type {Map<string, number>} */
  const lines = new Map();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const key = line.trim();
    if (!key) continue;
    const folded = key.normalize("NFKC").toUpperCase().toLowerCase();
    if (key.includes("\t")) throw new Error(`Line ${index + 1} has more than one column. Paste only the column of keys.`);
    if (lines.has(folded)) throw new Error(`“${key}” is on line ${lines.get(folded)} and again on line ${index + 1}.`);
    lines.set(folded, index + 1);
    keys.push(key);
  }
  if (keys.length === 0) throw new Error("Paste at least one key.");
  return keys;
}

/**
 * The code is in the fragment, which a browser never sends to a server.
 * @type {(contest: string, code: string) => string}
 */
export const joinLink = (contest, code) => linkTo(`contests/${contest}?code=${code}`);

/**
 * @param {string} contest
 * @param {IssuedCode[]} issued
 * @param {boolean} raw
 */
export function codesFile(contest, issued, raw) {
  const rows = issued.map(({ key = "", code }) => [!raw && NOT_TEXT.test(key) ? `'${key}` : key, code ?? "", code ? joinLink(contest, code) : ""]);
  const lines = [["key", "code", "link"], ...rows].map((cells) => `${cells.map(quoted).join(",")}\r\n`);
  return new Blob([raw ? "" : "\uFEFF", ...lines], { type: "text/csv" });
}

/** @param {string} cell */
const quoted = (cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** A checkbox that chooses the raw form of a file's keys. */
export function rawChoice() {
  const input = h("input", { type: "checkbox" });
  return { input, element: h("label", { class: "aside check" }, input, "Keys exactly as pasted, for an import rather than a spreadsheet") };
}
