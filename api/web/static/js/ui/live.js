// Keeping an open page true: asking the server again, and redrawing only what has changed.

/** @import {Child} from "./dom.js" */
import { onPlayerChange } from "../api/session.js";
import { fill, h } from "./dom.js";
import { explain, notice } from "./toast.js";

export const POLL_MS = 15_000;
const TICK_MS = 500;
const FOCUSABLE = "a, button, input, select, textarea, summary";

/** @typedef {{element: HTMLElement, refresh: () => Promise<unknown>}} Live Something on a page that can bring itself up to date. */

/**
 * Runs refresh while the page is in view: now and then, on coming back to it, and when the player changes.
 * While it fails, a notice says so.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 * @param {() => number} [wait] How many milliseconds may pass since the last run.
 * @returns {() => Promise<void>} Runs it once more, after any run that has begun, and never fails.
 */
export function keepFresh(signal, refresh, wait = () => POLL_MS) {
  let runs = Promise.resolve();
  let pending = 0;
  let lastRun = Date.now();

  async function run() {
    const trouble = signal.aborted ? "" : await refresh().then(() => "", (error) => `This page may be out of date. ${explain(error)}`);
    if (!signal.aborted) notice("stale", trouble);
    lastRun = Date.now();
    pending--;
  }

  function runNext() {
    pending++;
    return (runs = runs.then(run));
  }

  function runIfIdle() {
    if (pending === 0 && !document.hidden) runNext();
  }

  if (signal.aborted) return runNext;
  // Timers stand still while a device sleeps, and it may wake with no event. Only the date tells.
  const timer = setInterval(() => Math.abs(Date.now() - lastRun) >= wait() && runIfIdle(), TICK_MS);
  document.addEventListener("visibilitychange", runIfIdle, { signal });
  addEventListener("online", runIfIdle, { signal });
  onPlayerChange(runNext, signal);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    notice("stale", "");
  });
  return runNext;
}

/** A part of a page that is rebuilt only when its state changes, so that what the reader typed or opened there stays. */
export class Part {
  element = h("div", { class: "part" });
  #state = "";
  /** @type {Live | undefined} */
  #live;

  /**
   * @param {unknown[]} state All that the part depends on. If it is as before, a live part is refreshed instead.
   * @param {() => Child | Live | Promise<Child | Live>} build
   */
  async show(state, build) {
    if (JSON.stringify(state) === this.#state) return void await this.#live?.refresh();
    const built = await build();
    const isLive = typeof built === "object" && "refresh" in built;
    this.#state = JSON.stringify(state);
    this.#live = isLive ? built : undefined;
    redraw(this.element, isLive ? built.element : built);
  }
}

/**
 * Replaces an element's children, and leaves the keyboard's focus at the same place among them.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function redraw(element, ...children) {
  const focused = [...element.querySelectorAll(FOCUSABLE)].findIndex((control) => control === document.activeElement);
  fill(element, ...children);
  const heir = element.querySelectorAll(FOCUSABLE)[focused];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
