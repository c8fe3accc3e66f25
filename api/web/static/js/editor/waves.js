/** @import {Form} from "./form.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { beeDrawing, sprite } from "../ui/sprites.js";
import { counted } from "../ui/words.js";
import { choiceField, numberField } from "./fields.js";
import { canonical, valueAt } from "./json.js";
import { addWave, removeWave, timeline, turnOf } from "./timeline.js";

const TURNS_APART = 3;

/**
 * The timeline, and the figures of the wave that is chosen on it.
 * @param {Form} form
 */
export function wavesSection(form) {
  const inWave = form.inSelected("waves");
  const bees = form.rulesets.flatMap((ruleset) => ruleset.bees);
  const type = choiceField(form, { label: "Kind of bee", field: inWave("bee_type"), fallback: bees[0].id },
    Object.fromEntries(bees.map(({ id, name }) => [id, [sprite("wings", beeDrawing(id)), name]])));
  const note = h("p", { class: "aside" });
  const total = h("p", { class: "aside" });
  const add = button("Add a wave", () => addWave(form, Math.max(0, ...form.list("waves").map(turnOf)) + TURNS_APART), "small");
  const chosen = h("div", { class: "inspector", role: "group", "aria-label": "The chosen wave" },
    h("div", { class: "entries" },
      numberField(form, { label: "Turn", field: inWave("turn") }),
      numberField(form, { label: "Bees", field: inWave("count") }),
      numberField(form, { label: "Armor of each", field: inWave("armor"), placeholder: () => form.ruleset.defaults.armor }),
      type),
    form.slot(() => form.selectedField("waves")),
    h("div", { class: "spread" }, note, button("Remove this wave", () => {
      removeWave(form);
      if (chosen.hidden) add.focus();
    }, "quiet")));

  form.watch(() => {
    const waves = form.list("waves");
    const count = waves.map((wave) => valueAt(wave, "count")).filter(Number.isInteger).reduce((sum, each) => sum + each, 0);
    total.textContent = `${counted(count, "bee")} in ${counted(waves.length, "wave")}`;
    chosen.hidden = waves.length === 0;
    const { bees: kinds } = form.ruleset;
    type.hidden = kinds.length === 0;
    const kind = kinds.find(({ id }) => id === canonical(form.value(inWave("bee_type")()))) ?? kinds.at(0);
    note.textContent = kind?.summary ?? "The modern rules also have wasps and bosses.";
  });
  return h("section", { class: "panel", "aria-label": "Waves" },
    h("header", {}, h("h2", {}, "Waves"), total, add),
    timeline(form), chosen, form.slot(() => "definition.waves"),
    h("p", { class: "aside" }, "Tap a turn to add a wave, and drag a wave to move it. By keyboard, the arrows choose one, and with Shift they move it. Each bee enters a tunnel by chance."));
}
