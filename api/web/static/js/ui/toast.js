/** @import {Root} from "./dom.js" */
import { byId, h } from "./dom.js";
import { inZone, sentence } from "./words.js";

const SHOWN_MS = 5000;
/** @type {Record<string, string | undefined>} */
const FIELD_NAMES = {
  closes_at: "deadline", opens_at: "opening time", extra_attempts: "extra attempts", full_score: "full score",
  body: "file", column: "column of keys", marks: "column for the marks",
};
// Quoted text is matched only so that it is passed over: it is the user's own.
const API_TERMS = /"(?:[^"\\]|\\.)*"|“.*?”|(\d{4}-\d\d-\d\dT[\d:.]+Z)|\b([a-z]+_[a-z]+|^[a-z]+(?=:))\b(:?)/g;

/**
 * Shows a passing message in place of the last one.
 * @param {string} message
 * @param {"note" | "refusal"} [kind]
 * @param {Root} [root]
 */
export function toast(message, kind = "note", root = document) {
  const element = h("p", { class: `toast ${kind}` }, message);
  byId("toasts", root).replaceChildren(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}

/**
 * Shows a message until it is replaced, or cleared with "".
 * @param {"waiting" | "stale" | "connection"} topic
 * @param {string} message
 * @param {Root} [root]
 */
export function notice(topic, message, root = document) {
  const element = byId(topic, root);
  if (element.textContent !== message) element.textContent = message;
}

/** @type {(waiting: boolean, root?: Root) => void} */
export const noteWaiting = (waiting, root) => notice("waiting", waiting ? "Waiting for the server…" : "", root);

/** Keeps messages in front of a dialog that has just opened. Older browsers leave them behind it. */
export function raiseMessages() {
  for (const shown of [false, true]) byId("messages").togglePopover?.(shown);
}

/**
 * Words a failure for people, with the API's times in the reader's zone and its fields by the names that the pages use.
 * @param {unknown} error
 */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  return sentence(message.replace(API_TERMS, (term, time, field, beginsFault) => {
    if (time) return inZone(time);
    // Inside a sentence the server has chosen the article.
    return FIELD_NAMES[field] ? `${beginsFault ? "the " : ""}${FIELD_NAMES[field]}` : term;
  }));
}

/**
 * @param {unknown} error
 * @param {Root} [root]
 */
export function showError(error, root = document) {
  if (!wasCancelled(error)) toast(explain(error), "refusal", root);
}

/** @param {unknown} error */
export function wasCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
