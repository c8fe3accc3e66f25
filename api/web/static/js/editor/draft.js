// The scenario being designed. It is the text of its file, kept with its history in storage that all tabs share.

import { lasts, load, save } from "../storage.js";
import { format, isBare, same } from "./json.js";

const KEY = "ants.draft";
const SHELF_KEY = "ants.drafts";
// Thousands of edits, and a tenth of what a browser lets a site store.
const HISTORY_CHARACTERS = 500_000;
const STEP_CHARACTERS = 100;

export const STARTER = format({
  ruleset: "classic-1",
  tunnels: ["........", "...~...."],
  waves: [{ turn: 3, count: 1, armor: 3 }, { turn: 6, count: 2, armor: 3 }, { turn: 11, count: 4, armor: 3 }],
  food: 6,
  max_turns: 200,
});

/**
 * @typedef {object} Edit
 * @property {string} name What it does, as in "add a wave".
 * @property {string} [field] Where it is.
 * @property {string} [gesture] The edits of one drag or one spell of typing are a single step: each replaces the one before.
 * @property {boolean} [whole] It puts another draft in this one's place.
 */

/** @typedef {Edit & {at: number, before: string, after: string}} Step The part of the text that an edit changed. */
/** @typedef {{text: string, done: Step[], undone: Step[]}} History */
/** @typedef {{text: string, at: string}} Shelved */

/** @returns {History} */
const stored = () => load(KEY) ?? { text: STARTER, done: [], undone: [] };

/** @returns {Shelved[]} The drafts that others have replaced, the latest first. */
export const shelf = () => load(SHELF_KEY) ?? [];

/** @param {string} text */
export const discard = (text) => save(SHELF_KEY, shelf().filter((other) => other.text !== text));

/** @param {string} text A file of either form, which is given as a scenario with its definition inside. */
export function scenarioIn(text) {
  const file = JSON.parse(text);
  return isBare(file) ? { definition: file } : file;
}

export class Draft extends EventTarget {
  #history = stored();
  /** @type {object} */
  scenario = scenarioIn(this.#history.text);

  get text() { return this.#history.text; }
  get canUndo() { return this.#history.done.length > 0; }
  get canRedo() { return this.#history.undone.length > 0; }
  get lasts() { return lasts(KEY) && lasts(SHELF_KEY); }

  /** @param {AbortSignal} signal */
  followOtherTabs(signal) {
    addEventListener("storage", ({ key }) => [KEY, null].includes(key) && this.#show(stored()), { signal });
  }

  /**
   * @param {Edit} edit
   * @param {(scenario: object) => void} change
   */
  edit(edit, change) {
    this.#record(edit, (text) => {
      const scenario = scenarioIn(text);
      change(scenario);
      if (same(scenario, scenarioIn(text))) return text;
      return format(isBare(JSON.parse(text)) && Object.keys(scenario).join() === "definition" ? scenario.definition : scenario);
    });
  }

  /**
   * Begins another draft. Undo brings the present one back, and it also goes on the shelf, which outlasts the history.
   * @param {string} name
   * @param {string} text
   */
  replace(name, text) {
    this.#record({ name, whole: true }, () => text);
  }

  undo() { return this.#travel("done", "undone", revert); }
  redo() { return this.#travel("undone", "done", apply); }

  /**
   * @param {Edit} edit
   * @param {(text: string) => string} rewrite
   */
  #record(edit, rewrite) {
    const history = stored();
    const last = history.done.at(-1);
    const continued = edit.gesture && last?.gesture === edit.gesture && history.undone.length === 0 ? history.done.pop() : undefined;
    const before = continued ? revert(history.text, continued) : history.text;
    const text = rewrite(before);
    if (text === history.text) return;
    if (text !== before) history.done.push({ ...edit, ...difference(before, text) });
    if (edit.whole) swapOnShelf(before, text);
    this.#store({ text, done: newest(history.done), undone: [] });
  }

  /**
   * @param {"done" | "undone"} from
   * @param {"done" | "undone"} to
   * @param {(text: string, step: Step) => string} rewrite
   * @returns {Edit | undefined}
   */
  #travel(from, to, rewrite) {
    const history = stored();
    const step = history[from].pop();
    if (!step) return undefined;
    history[to].push(step);
    const text = rewrite(history.text, step);
    if (step.whole) swapOnShelf(history.text, text);
    this.#store({ ...history, text });
    return step;
  }

  /** @param {History} history */
  #store(history) {
    save(KEY, history);
    this.#show(history);
  }

  /** @param {History} history */
  #show(history) {
    this.#history = history;
    this.scenario = scenarioIn(history.text);
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {(outgoing: string, incoming: string) => void} */
function swapOnShelf(outgoing, incoming) {
  const others = shelf().filter(({ text }) => text !== outgoing && text !== incoming);
  save(SHELF_KEY, outgoing === STARTER ? others : [{ text: outgoing, at: new Date().toISOString() }, ...others]);
}

/** @type {(text: string, step: Step) => string} */
const apply = (text, { at, before, after }) => text.slice(0, at) + after + text.slice(at + before.length);

/** @type {(text: string, step: Step) => string} */
const revert = (text, step) => apply(text, { ...step, before: step.after, after: step.before });

/** @type {(a: string, b: string) => Pick<Step, "at" | "before" | "after">} */
function difference(a, b) {
  const shorter = Math.min(a.length, b.length);
  let [at, tail] = [0, 0];
  while (at < shorter && a[at] === b[at]) at++;
  while (at + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { at, before: a.slice(at, a.length - tail), after: b.slice(at, b.length - tail) };
}

/** @param {Step[]} steps Gives the last of them that fit, and at least one. */
function newest(steps) {
  let room = HISTORY_CHARACTERS;
  const firstDropped = steps.findLastIndex(({ before, after }) => (room -= STEP_CHARACTERS + before.length + after.length) < 0);
  return steps.slice(Math.min(firstDropped + 1, steps.length - 1));
}
