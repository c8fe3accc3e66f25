// The scenario's own ants: a card for each, and the figures and traits of the one that is open.

/** @import {AntType} from "../../ants.js" */
/** @import {Form} from "./form.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { idFrom } from "../ui/ids.js";
import { antSprite, sprite } from "../ui/sprites.js";
import { allowedIds, customIds, followAnt, setAllowed } from "./allowed.js";
import { numberField, textField } from "./fields.js";
import { asText, canonical, setAt, valueAt } from "./json.js";
import { previews } from "./previews.js";
import { keyedList, setText } from "./redrawing.js";
import { traitFields } from "./traits.js";

const FIELD = "definition.custom_ants";
/** @type {Record<string, string | undefined>} */
const NO_SUMMARY = { faulty: "Mend its faults to see what it does.", failed: "The server has not said what it does." };

/** @param {AntType} [type] */
const picture = (type) => (type ? antSprite(type) : sprite("hero"));

/**
 * @param {Form} form
 * @param {AbortSignal} signal
 */
export function builderSection(form, signal) {
  const open = () => form.selectedField("custom_ants");
  const inAnt = form.inSelected("custom_ants");
  const openId = () => canonical(form.value(inAnt("id")()));
  const currentPreviews = previews(form, signal);

  const cards = h("div", { class: "cards", role: "group", "aria-label": "Your ants" });
  const showCards = keyedList(cards, (/** @type {{index: number, name: string, type?: AntType}} */ { index, name, type }) => {
    const card = h("button", { type: "button", class: "card" }, picture(type), h("b", { class: "name" }, name));
    card.addEventListener("click", () => form.select(`${FIELD}[${index}]`));
    return card;
  });
  const portrait = h("div", { class: "portrait" });
  const showPortrait = keyedList(portrait, (/** @type {{type?: AntType}} */ { type }) => h("div", {}, picture(type)));
  const summary = h("p", { role: "status", tabindex: 0 });
  const preview = h("div", { class: "likeness" }, portrait, summary);
  const allowed = h("input", { type: "checkbox" });
  allowed.addEventListener("change", () => setAllowed(form, openId(), allowed.checked));

  /** @type {(scenario: object, id: string | undefined) => void} */
  function setId(scenario, id) {
    followAnt(scenario, canonical(valueAt(scenario, inAnt("id")())), id ?? "");
    setAt(scenario, inAnt("id")(), id);
  }

  /** @type {(scenario: object, name: string | undefined) => void} The id follows the name, until it is given a value of its own. */
  function setName(scenario, name) {
    const [oldId, oldName] = ["id", "name"].map((part) => asText(valueAt(scenario, inAnt(part)())));
    const id = idFrom(name ?? "");
    const taken = [...form.ruleset.ants.map((type) => type.id), ...customIds(scenario)].includes(id);
    if (id && !taken && oldId === idFrom(oldName)) setId(scenario, id);
    setAt(scenario, inAnt("name")(), name);
  }

  function add() {
    const taken = customIds(form.draft.scenario);
    let name = "My Ant";
    for (let number = 2; taken.includes(idFrom(name)); number++) name = `My Ant ${number}`;
    const field = `${FIELD}[${taken.length}]`;
    form.draft.edit({ name: "add an ant", field }, (scenario) => {
      followAnt(scenario, undefined, idFrom(name));
      setAt(scenario, field, { id: idFrom(name), name, food_cost: 4, armor: 1, throw: {} });
    });
    form.reveal(`${field}.name`);
  }

  function remove() {
    const [field, id] = [open(), openId()];
    form.draft.edit({ name: "remove an ant", field }, (scenario) => {
      followAnt(scenario, id, undefined);
      setAt(scenario, field, undefined);
    });
    if (inspector.hidden) addButton.focus();
  }

  const addButton = button("Add an ant", add, "small");
  const empty = h("p", { class: "aside" }, "Invent an ant: give it a cost, some armor and any mix of traits.");
  const inspector = h("div", { class: "inspector", role: "group", "aria-label": "The chosen ant" },
    preview,
    h("div", { class: "entries" },
      textField(form, { label: "Name", field: inAnt("name"), write: setName }),
      textField(form, { label: "Id, for programs", field: inAnt("id"), write: setId, verbatim: true }),
      numberField(form, { label: "Food cost", field: inAnt("food_cost") }),
      numberField(form, { label: "Armor", field: inAnt("armor") })),
    traitFields(form),
    textField(form, { label: "A line of your own about it", field: inAnt("description"), lines: 2 }),
    form.slot(open),
    h("div", { class: "spread" }, h("label", { class: "check" }, allowed, "Players may place it"), button("Remove this ant", remove, "quiet")));

  form.watch(() => {
    const [ants, shown, selected] = [form.list("custom_ants"), currentPreviews(), form.selected("custom_ants")];
    const faces = shown.map(({ type }, index) => ({ index, type, name: asText(valueAt(ants[index], "name") || valueAt(ants[index], "id")) || "Nameless" }));
    for (const [index, card] of showCards(faces).entries()) {
      card.ariaPressed = String(index === selected);
      card.toggleAttribute("data-faulty", form.hasFault(`${FIELD}[${index}]`));
    }
    cards.hidden = inspector.hidden = ants.length === 0;
    empty.hidden = ants.length > 0;
    allowed.checked = allowedIds(form).includes(openId());

    const { type, state } = shown.at(selected) ?? { state: "faulty" };
    showPortrait([{ type }]);
    setText(summary, NO_SUMMARY[state] ?? type?.summary ?? "…");
    preview.dataset.state = state;
  });
  return h("section", { class: "panel", "aria-label": "Your own ants" },
    h("header", {}, h("h2", {}, "Your own ants"), addButton), empty, cards, inspector, form.slot(() => FIELD));
}
