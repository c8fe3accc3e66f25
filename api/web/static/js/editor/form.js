/** @import {Check} from "./check.js" */
/** @import {Draft, Edit} from "./draft.js" */
/** @import {Fault} from "./faults.js" */
/** @import {Ruleset} from "./requests.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/live.js";
import { toast } from "../ui/toast.js";
import { counted } from "../ui/words.js";
import { faultsOf, inWords } from "./faults.js";
import { canonical, isWithin, listAt, setAt, valueAt } from "./json.js";

const MOST_FAULTS_IN_A_SLOT = 3;
const ITEM = /^definition\.(waves|custom_ants)\[(\d+)\]/;

/** @typedef {"waves" | "custom_ants"} ListName */
/** @typedef {{field: () => string, element: HTMLElement, control?: HTMLElement, shown?: string}} Slot Where a field's faults are shown. */

/** What the editor's sections share: the draft, its faults, and which wave and ant are open. */
export class Form {
  /** @type {Fault[]} */
  faults = [];
  #selected = { waves: 0, custom_ants: 0 };
  /** @type {(() => void)[]} */
  #views = [];
  /** @type {Slot[]} */
  #slots = [];

  /**
   * @param {Draft} draft
   * @param {Check} check
   * @param {Ruleset[]} rulesets The default is first.
   */
  constructor(draft, check, rulesets) {
    this.draft = draft;
    this.check = check;
    this.rulesets = rulesets;
    for (const source of [draft, check]) source.addEventListener("change", () => this.redraw());
  }

  get ruleset() {
    return this.rulesets.find(({ id }) => id === canonical(this.value("definition.ruleset"))) ?? this.rulesets[0];
  }

  /** @param {string} field */
  value(field) { return valueAt(this.draft.scenario, field); }

  /** @param {string} name */
  list(name) { return listAt(this.draft.scenario, `definition.${name}`); }

  /**
   * @param {Edit & {field: string}} edit
   * @param {unknown} value
   */
  set(edit, value) { this.draft.edit(edit, (scenario) => setAt(scenario, edit.field, value)); }

  /** @param {ListName} name */
  selected(name) { return Math.max(0, Math.min(this.#selected[name], this.list(name).length - 1)); }

  /** @param {ListName} name */
  selectedField(name) { return `definition.${name}[${this.selected(name)}]`; }

  /** @param {ListName} name Gives a way to name a field of whichever wave or ant is open when it is asked. */
  inSelected(name) { return (/** @type {string} */ part) => () => `${this.selectedField(name)}.${part}`; }

  /** @param {string} field Opens the wave or the ant that it is in, if any. */
  select(field) {
    const [, name, index] = ITEM.exec(field) ?? [];
    if (name) this.#selected[/** @type {ListName} */ (name)] = Number(index);
    this.redraw();
  }

  /** @param {string} field */
  hasFault(field) { return this.faults.some((fault) => isWithin(fault.field, field)); }

  /** @param {() => void} view Brings some elements up to date, after every change. */
  watch(view) { this.#views.push(view); }

  redraw() {
    this.faults = this.check.faultsIn(this.draft.scenario);
    for (const view of this.#views) view();
    const owners = this.#slotsFor(this.faults.map(({ field }) => field));
    for (const slot of this.#slots) this.#mark(slot, this.faults.filter((_, index) => owners[index] === slot));
  }

  /**
   * A place for the faults of a field, and of any field within it that has no slot of its own.
   * @param {() => string} field
   * @param {HTMLElement} [control]
   */
  slot(field, control) {
    const element = h("div", { class: "faults", id: `faults-${this.#slots.length}`, tabindex: -1 });
    control?.setAttribute("aria-describedby", element.id);
    this.#slots.push({ field, element, control });
    return element;
  }

  /** @param {string} field Is brought into view, with the focus. */
  reveal(field) {
    this.select(field);
    const [{ element, control = element }] = this.#slotsFor([field]);
    control.focus({ preventScroll: true });
    if (control instanceof HTMLInputElement && control.type === "text") control.select();
    element.scrollIntoView({ block: "center" });
  }

  /**
   * Sends the draft somewhere. If it is refused for its faults, they are marked and the first is shown.
   * @template T
   * @param {() => Promise<T>} send
   */
  async attempt(send) {
    const { scenario } = this.draft;
    try {
      return await send();
    } catch (error) {
      const faults = faultsOf(error);
      if (!faults) throw error;
      this.check.adopt(scenario, faults);
      if (this.faults.length === 0) throw error;
      this.reveal(this.faults[0].field);
      toast(`The draft has ${counted(this.faults.length, "fault")} to mend first.`, "refusal");
      throw new DOMException("The draft has faults.", "AbortError");
    }
  }

  /** @param {string[]} fields Gives the innermost slot in view that holds each. The first slot of the page holds them all. */
  #slotsFor(fields) {
    const inView = this.#slots.filter(({ element }) => !element.closest("[hidden]")).map((slot) => ({ slot, outer: slot.field() }));
    inView.sort((a, b) => b.outer.length - a.outer.length);
    return fields.map((field) => inView.find(({ outer }) => isWithin(field, outer))?.slot ?? this.#slots[0]);
  }

  /**
   * @param {Slot} slot
   * @param {Fault[]} faults
   */
  #mark(slot, faults) {
    const state = JSON.stringify([slot.field(), faults]);
    if (state === slot.shown) return;
    slot.shown = state;
    if (slot.control) slot.control.ariaInvalid = faults.length > 0 ? "true" : null;
    const more = faults.length - MOST_FAULTS_IN_A_SLOT;
    redraw(slot.element, ...faults.slice(0, MOST_FAULTS_IN_A_SLOT).map((fault) => this.#line(fault, slot)),
      more > 0 && h("p", {}, `And ${counted(more, "more fault")}.`));
  }

  /**
   * @param {Fault} fault
   * @param {Slot} slot
   */
  #line(fault, slot) {
    const [{ field }, outer] = [fault, slot.field()];
    if (field === outer) return h("p", {}, inWords(fault, outer));
    const isClosed = ITEM.test(field) && !ITEM.test(outer);
    const remove = () => {
      // The button goes with the fault.
      slot.element.focus({ preventScroll: true });
      this.set({ name: "remove a field", field }, undefined);
    };
    return h("p", {}, inWords(fault, outer), " ", isClosed
      ? button("Show it", () => this.reveal(field), "quiet")
      : this.value(field) !== undefined && button("Remove it", remove, "quiet"));
  }
}
