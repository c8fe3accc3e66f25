// Counting down to a deadline, and entering one in the reader's own time zone.

import { millisecondsUntil } from "../api/server-time.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

const MINUTE_MS = 60_000;

/** @param {string} time */
export const hasPassed = (time) => millisecondsUntil(time) <= 0;

/**
 * Counts down to a time, by the server's clock.
 * @param {string} time
 * @param {AbortSignal} signal
 */
export function timeLeft(time, signal) {
  const element = h("b", { role: "timer" }, span(millisecondsUntil(time)));
  if (hasPassed(time) || signal.aborted) return element;
  const timer = setInterval(() => {
    element.textContent = span(millisecondsUntil(time));
    if (hasPassed(time)) clearInterval(timer);
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return element;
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
 * @param {string} [time]
 */
export function timeField(label, time) {
  const shown = time && localText(new Date(time));
  const input = h("input", { type: "datetime-local", value: shown, required: Boolean(time), max: "9999-01-01T00:00" });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  return {
    element: h("label", {}, `${label} (${zone} time)`, input),
    value() {
      if (!input.value) return undefined;
      // The field drops seconds, and cannot tell apart the two hours that repeat in autumn.
      return input.value === shown ? time : new Date(input.value).toISOString();
    },
  };
}

/** @param {Date} date */
const localText = (date) => new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
