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

/** @param {unknown} error */
export function explain(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** @param {unknown} error */
export function showError(error) {
  toast(explain(error), "refusal");
}
