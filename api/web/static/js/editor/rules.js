/** @import {Form} from "./form.js" */
/** @import {Ruleset} from "./requests.js" */
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { allowedIds, ALLOWED, customIds } from "./allowed.js";
import { choiceField, numberField } from "./fields.js";
import { canonical, listAt, setAt, valueAt } from "./json.js";

/** @param {Form} form */
export function rulesSection(form) {
  const ruleset = choiceField(form, {
    label: "Ruleset",
    field: () => "definition.ruleset",
    fallback: form.rulesets[0].id,
    write: (scenario, id) => changeRuleset(form, scenario, /** @type {Ruleset} */ (form.rulesets.find((other) => other.id === id))),
  }, Object.fromEntries(form.rulesets.map(({ id, name, blurb }) => [id, [h("span", {}, name, h("small", {}, blurb))]])));
  ruleset.classList.add("rulesets");
  return h("section", { class: "panel", "aria-label": "Rules" }, h("div", { class: "entries" },
    ruleset,
    numberField(form, { label: "Starting food", field: () => "definition.food", placeholder: () => form.ruleset.defaults.food }),
    numberField(form, { label: "Turn limit", field: () => "definition.max_turns", placeholder: () => form.ruleset.defaults.max_turns })));
}

/**
 * Drops the kinds of bee and the standard ants that the new ruleset lacks, which could otherwise be hundreds of faults.
 * @param {Form} form
 * @param {object} scenario
 * @param {Ruleset} next
 */
function changeRuleset(form, scenario, next) {
  const losses = [];
  if (next.bees.length === 0) {
    const waves = listAt(scenario, "definition.waves");
    const plain = ["", form.ruleset.bees.at(0)?.id];
    if (waves.some((wave) => !plain.includes(canonical(valueAt(wave, "bee_type"))))) losses.push("Every wave is now of plain bees.");
    for (const wave of waves) setAt(wave, "bee_type", undefined);
  }
  if (valueAt(scenario, ALLOWED)) {
    const allowed = allowedIds(form);
    const [before, after] = [form.ruleset, next].map(({ ants }) => [...ants.map(({ id }) => id), ...customIds(scenario)]);
    const gone = allowed.filter((id) => before.includes(id) && !after.includes(id));
    const allowsAll = before.every((id) => allowed.includes(id));
    setAt(scenario, ALLOWED, allowsAll ? undefined : allowed.filter((id) => !gone.includes(id)));
    if (!allowsAll && gone.length > 0) losses.push(`These rules have no ${gone.join(" or ")}.`);
  }
  setAt(scenario, "definition.ruleset", next.id);
  if (losses.length > 0) toast(losses.join(" "));
}
