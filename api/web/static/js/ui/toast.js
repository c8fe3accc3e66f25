import { byId, h } from "./dom.js";
import { sentence } from "./words.js";

const SHOWN_MS = 5000;

/**
 * Shows a passing message in place of the last one.
 * @param {string} message
 * @param {"note" | "refusal"} [kind]
 */
export function toast(message, kind = "note") {
  const element = h("p", { class: `toast ${kind}` }, message);
  byId("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}

/**
 * Shows a message until it is replaced, or cleared with "".
 * @param {"waiting" | "connection"} topic
 * @param {string} message
 */
export function notice(topic, message) {
  const element = byId(topic);
  if (element.textContent !== message) element.textContent = message;
}

/** @param {unknown} error */
export function explain(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** @param {unknown} error An AbortError is the visitor's own doing, and is not shown. */
export function showError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(explain(error), "refusal");
}
