// A contest's settings as fields, for creating one and for changing it.

/** @import {Contest} from "../api/contests.js" */
import { listScenarios } from "../api/client.js";
import { currentPlayer } from "../api/session.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { editionOf, EDITIONS } from "../ui/editions.js";
import { scenarioName } from "../ui/words.js";
import { timeField } from "./time.js";

const SCENARIOS_OFFERED = 50;
// No scenario's id has a space.
const BY_ID = "by id";

/** @typedef {{element: HTMLElement, value: string | number | undefined}} Field */

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} control
 * @returns {Field}
 */
export function field(label, control) {
  return {
    element: h("label", {}, label, control),
    get value() {
      return control.type === "number" ? Number(control.value) : control.value.trim();
    },
    set value(value) {
      control.value = String(value ?? "");
    },
  };
}

/** The settings that can be changed after a contest is created, by their names in the API. */
export async function settingFields() {
  return {
    title: field("Title", h("input", { maxlength: 100 })),
    description: field("Description", h("textarea", { rows: 3, maxlength: 2000 })),
    scenario: await scenarioField(),
    rounds: field("Rounds in an attempt", h("input", { type: "number", min: 1, max: 1000, value: 20, required: true })),
    attempts: field("Attempts, of which the best counts", h("input", { type: "number", min: 1, max: 20, value: 1, required: true })),
    opens_at: timeField("Opens, if not now"),
    seeds: field("Seeds", select({ own: "Each entrant has their own", shared: "The same for all, so friends can warn each other" })),
    visibility: field("Who sees an entrant's results", select({ private: "Only that entrant and the staff", entrants: "All entrants", public: "Anyone" })),
    standings: field("When others see them", select({ live: "While it runs", at_close: "Only once it has closed" })),
  };
}

/** @returns {Promise<Field>} */
async function scenarioField() {
  const author = currentPlayer()?.id;
  const queries = [{}, ...(author ? [{ author }, { author, listed: false }] : [])];
  const lists = await Promise.all(queries.map((query) => listScenarios({ ...query, limit: SCENARIOS_OFFERED })));
  const scenarios = new Map(lists.flatMap((list) => list.items).map((scenario) => [scenario.id, scenario]));
  const groups = Object.entries(EDITIONS).map(([edition, { name }]) => h("optgroup", { label: name },
    ...[...scenarios.values()].filter((scenario) => editionOf(scenario) === edition)
      .map((scenario) => h("option", { value: scenario.id }, `${scenarioName(scenario)} (${scenario.id})`))));

  const choice = h("select", {}, ...groups.filter((group) => group.hasChildNodes()), h("option", { value: BY_ID }, "Another, by its id…"));
  const id = h("input", { autocapitalize: "off", spellcheck: "false" });
  const idLabel = h("label", { hidden: true }, "The scenario's id", id);
  function showIdIfNeeded() {
    id.required = choice.value === BY_ID;
    idLabel.hidden = !id.required;
  }

  choice.addEventListener("change", showIdIfNeeded);
  return {
    element: h("div", { class: "pair" }, h("label", {}, "Scenario", choice), idLabel),
    get value() {
      return choice.value === BY_ID ? id.value.trim() : choice.value;
    },
    set value(value) {
      id.value = String(value);
      choice.value = scenarios.has(id.value) ? id.value : BY_ID;
      showIdIfNeeded();
    },
  };
}

/** Tells the reader's edits from what the server has, so that saving one field undoes nobody's change to another. */
export class Edits {
  #fields;
  /** @type {Map<Field, Field["value"]>} Each field's value when it was last filled in from the server. */
  #filled = new Map();

  /** @param {Partial<Record<keyof Contest, Field>>} fields */
  constructor(fields) {
    this.#fields = Object.entries(fields);
  }

  /** @param {Contest} contest Fills in the fields that the reader has not edited. */
  follow(contest) {
    for (const [name, field] of this.#fields) {
      if (this.#filled.has(field) && field.value !== this.#filled.get(field)) continue;
      const latest = Reflect.get(contest, name);
      if (field.value !== (latest ?? "")) field.value = latest;
      this.#filled.set(field, field.value);
    }
  }

  /** @param {(change: Partial<Contest>) => Promise<Contest>} send Is given the edited fields alone. */
  async save(send) {
    const edited = this.#fields.filter(([, field]) => field.value !== this.#filled.get(field)).map(([name, field]) => ({ name, field, value: field.value }));
    const contest = await send(Object.fromEntries(edited.map(({ name, value }) => [name, value])));
    for (const { field, value } of edited) this.#filled.set(field, value);
    this.follow(contest);
    return contest;
  }
}
