/** @import {Form} from "./form.js" */
import { h } from "../ui/dom.js";
import { choiceField, numberField } from "./fields.js";
import { canonical, setAt, valueAt } from "./json.js";

/**
 * @typedef {object} Trait
 * @property {string} label
 * @property {unknown} first Its value when it is switched on.
 * @property {Record<string, string>} [figures] Their labels, by their fields within the ant.
 */

/** @type {Record<string, Trait>} */
const TRAITS = {
  throw: { label: "Throws at a bee ahead", first: {}, figures: { "throw.min_range": "Shortest range", "throw.max_range": "Longest range", "throw.damage": "Damage" } },
  harvest: { label: "Gathers food", first: 1, figures: { harvest: "Food a turn" } },
  strike: { label: "Strikes bees in its place", first: 1, figures: { strike: "Strike damage" } },
  eat: { label: "Swallows a bee", first: { digest_turns: 3 }, figures: { "eat.digest_turns": "Turns to digest" } },
  blast: { label: "Explodes when it dies", first: 3, figures: { blast: "Blast damage" } },
  watersafe: { label: "Swims", first: true },
  container: { label: "Shelters another ant", first: true },
  hidden: { label: "Hides from bees", first: true },
  beam: { label: "Beams bees and ants", first: 2, figures: { beam: "Beam damage" } },
  inspire: { label: "Inspires those behind", first: true },
  reflect: { label: "Hurts back when hurt", first: true },
  vital: { label: "Must not die", first: true },
};
const EFFECTS = { "": ["None"], slow: ["Slows"], stun: ["Stuns"], scare: ["Scares"] };
const FIRST_EFFECT_TURNS = 2;

/** @param {Form} form */
export function traitFields(form) {
  const inAnt = form.inSelected("custom_ants");

  /** @type {(name: string, trait: Trait) => HTMLElement} */
  function traitField(name, { label, first, figures = {} }) {
    const field = inAnt(name);
    const input = h("input", { type: "checkbox" });
    input.addEventListener("change", () => form.set({ name: `change “${label}”`, field: field() }, input.checked ? first : undefined));
    const details = h("div", { class: "entries" }, ...Object.entries(figures).map(([path, text]) => numberField(form, {
      label: text,
      field: inAnt(path),
      placeholder: () => form.ruleset.defaults[path.replace("throw.", "")],
      // A trait that is only a number stays switched on while that is being typed afresh.
      write: (scenario, value) => setAt(scenario, inAnt(path)(), value ?? (path === name ? null : undefined)),
    })), ...(name === "throw" ? effectFields() : []));
    const mark = h("small", { class: "mark" }, "modern");
    form.watch(() => {
      const value = form.value(field());
      input.checked = typeof first === "number" ? value !== undefined : Boolean(value);
      details.hidden = !input.checked || details.childElementCount === 0;
      mark.hidden = form.ruleset.ants.some((type) => name in type);
    });
    return h("div", { class: "trait", "data-trait": name }, h("label", { class: "check" }, input, h("span", {}, label, mark)), details, form.slot(field, input));
  }

  function effectFields() {
    const [effect, turns] = [inAnt("throw.effect"), inAnt("throw.effect_turns")];
    const length = numberField(form, { label: "Turns it lasts", field: turns });
    form.watch(() => (length.hidden = !canonical(form.value(effect())) && !form.value(turns())));
    return [choiceField(form, {
      label: "Effect on the bee",
      field: effect,
      fallback: "",
      write(scenario, chosen) {
        setAt(scenario, effect(), chosen || undefined);
        setAt(scenario, turns(), chosen ? valueAt(scenario, turns()) || FIRST_EFFECT_TURNS : undefined);
      },
    }, EFFECTS), length];
  }

  return h("div", { class: "traits", role: "group", "aria-label": "Traits" }, ...Object.entries(TRAITS).map(([name, trait]) => traitField(name, trait)));
}
