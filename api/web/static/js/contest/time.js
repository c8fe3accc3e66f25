// Counting down to a deadline, and entering one in the reader's own time zone.

import { millisecondsUntil } from "../api/client.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

const MINUTE_MS = 60_000;

/** @param {string} time */
export const hasPassed = (time) => millisecondsUntil(time) <= 0;

/** @param {string} time Is counted down to by the server's clock, while runCountdowns runs. */
export function timeLeft(time) {
  return h("b", { role: "timer", "data-until": time }, span(millisecondsUntil(time)));
}

/** @param {AbortSignal} signal */
export function runCountdowns(signal) {
  if (signal.aborted) return;
  const timer = setInterval(() => {
    for (const element of document.querySelectorAll("[data-until]")) element.textContent = span(millisecondsUntil(element.getAttribute("data-until") ?? ""));
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {number} milliseconds Rounded down, so as never to promise time that there is not. */
function span(milliseconds) {
  const seconds = Math.max(Math.floor(milliseconds / 1000), 0);
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days > 0) return `${counted(days, "day")} ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min ${seconds % 60} s`;
}

/**
 * A labelled field for a time. Its value is undefined while it is empty.
 * @param {string} label
 * @param {string} [initial]
 */
export function timeField(label, initial) {
  const input = h("input", { type: "datetime-local", max: "9999-01-01T00:00" });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  /** @type {string | undefined} */
  let exact;
  const field = {
    element: h("label", {}, `${label} (${zone} time)`, input),
    get value() {
      if (!input.value) return undefined;
      // The field drops seconds, and cannot tell apart the two hours that repeat in autumn.
      return exact && input.value === localText(new Date(exact)) ? exact : new Date(input.value).toISOString();
    },
    set value(time) {
      exact = time;
      input.value = time ? localText(new Date(time)) : "";
      input.required = Boolean(time);
    },
  };
  field.value = initial;
  return field;
}

/** @param {Date} date */
const localText = (date) => new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
