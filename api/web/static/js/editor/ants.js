/** @import {AntType} from "../../ants.js" */
/** @import {Form} from "./form.js" */
import { antFace } from "../game/palette.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ALLOWED, allowedIds, setAllowed } from "./allowed.js";
import { keyedList } from "./redrawing.js";

/**
 * The standard ants, each to allow or to leave out.
 * @param {Form} form
 */
export function antsSection(form) {
  const cards = h("div", { class: "cards" });
  const tip = h("p", { class: "aside" }, "Tap an ant to allow it or leave it out.");
  const showCards = keyedList(cards, (/** @type {AntType} */ type) => {
    const input = h("input", { type: "checkbox", value: type.id, "aria-label": type.name, title: type.summary });
    input.addEventListener("change", () => setAllowed(form, type.id, input.checked));
    for (const occasion of ["focus", "change"]) input.addEventListener(occasion, () => (tip.textContent = `${type.name}: ${type.summary}`));
    return h("label", { class: "card" }, input, ...antFace(type, form.ruleset.ants));
  });
  form.watch(() => {
    const allowed = allowedIds(form);
    showCards(form.ruleset.ants);
    for (const input of cards.querySelectorAll("input")) input.checked = allowed.includes(input.value);
  });

  /** @type {(label: string, ids: undefined | []) => HTMLElement} */
  const preset = (label, ids) => button(label, () => form.set({ name: `allow ${label.toLowerCase()}`, field: ALLOWED }, ids), "small");
  return h("section", { class: "panel", "aria-label": "Allowed ants" },
    h("header", {}, h("h2", {}, "Allowed ants"), preset("All", undefined), preset("None", [])),
    cards, form.slot(() => ALLOWED), tip);
}
