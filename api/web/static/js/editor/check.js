/** @import {Draft} from "./draft.js" */
/** @import {Fault} from "./faults.js" */
import { onPlayerChange } from "../api/session.js";
import { faultsOf } from "./faults.js";
import { same, valueAt } from "./json.js";
import { checkDraft } from "./requests.js";

const PAUSE_MS = 250;

/**
 * Gives a way to start some work once edits have paused. Starting again, or leaving the page, aborts the work before.
 * @param {AbortSignal} page
 * @param {(signal: AbortSignal) => unknown} work
 */
export function afterPause(page, work) {
  let latest = new AbortController();
  page.addEventListener("abort", () => latest.abort());
  return () => {
    latest.abort();
    const { signal } = (latest = new AbortController());
    setTimeout(() => signal.aborted || page.aborted || work(signal), PAUSE_MS);
  };
}

/** Keeps the server's verdict on the draft. It goes on asking through a broken connection, and never takes an old answer for a new one. */
export class Check extends EventTarget {
  /** @type {"asking" | "waiting" | "answered" | "failed"} */
  state = "asking";
  /** @type {unknown} Why it failed. */
  failure;
  /** @type {{scenario: object, faults: Fault[]} | undefined} */
  #verdict;
  /** @type {{given: unknown, ids: string[]} | undefined} */
  #allowed;
  #draft;
  #schedule;

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    super();
    this.#draft = draft;
    this.#schedule = afterPause(signal, (latest) => this.#ask(latest));
    draft.addEventListener("change", () => this.#restart());
    onPlayerChange(() => this.again(), signal);
    this.#schedule();
  }

  again() {
    this.#restart();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {object} scenario A fault is dropped as soon as its field has changed. */
  faultsIn(scenario) {
    const verdict = this.#verdict;
    return verdict?.faults.filter(({ field }) => same(valueAt(verdict.scenario, field), valueAt(scenario, field))) ?? [];
  }

  /** @param {unknown} given A list of allowed ants, which may call them by other names than their ids. */
  idsOf(given) {
    return same(this.#allowed?.given, given) ? this.#allowed?.ids : undefined;
  }

  /**
   * Takes the faults that some other request has found.
   * @param {object} scenario
   * @param {Fault[]} faults
   */
  adopt(scenario, faults) {
    this.#verdict = { scenario, faults };
    this.again();
  }

  #restart() {
    if (this.state !== "waiting") this.state = "asking";
    this.#schedule();
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { text, scenario } = this.#draft;
    /** @param {Check["state"]} state */
    const report = (state) => {
      if (signal.aborted) return;
      this.state = state;
      this.dispatchEvent(new Event("change"));
    };
    /** @type {Fault[] | undefined} */
    let faults = [];
    try {
      const { ant_types } = await checkDraft(text, { signal, retryUntil: signal, onSlow: () => report("waiting") });
      if (!signal.aborted) this.#allowed = { given: valueAt(scenario, "definition.allowed_ants"), ids: ant_types.map(({ id }) => id) };
    } catch (error) {
      faults = faultsOf(error);
      if (!signal.aborted) this.failure = error;
    }
    if (faults && !signal.aborted) this.#verdict = { scenario, faults };
    report(faults ? "answered" : "failed");
  }
}
