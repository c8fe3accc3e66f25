/** @import {AntType} from "../../ants.js" */
/** @import {Tool} from "../board/cursor.js" */
import { fill, h } from "../ui/dom.js";
import { antSprite, sprite } from "../ui/sprites.js";
import { antName } from "../ui/words.js";

const ANT_KEYS = "1234567890qwert";
const REMOVER_KEY = "x";

/** The ants to choose from, and the remover, as one group of radio buttons. */
export class Palette {
  /** @type {Tool} */
  tool;
  /** Describes the chosen tool. */
  tip = h("p", { class: "tip" });
  #cards;
  #onChoose;
  #nameOf;

  /**
   * @param {AntType[]} types
   * @param {number} food
   * @param {(tool: Tool) => void} onChoose
   */
  constructor(types, food, onChoose) {
    this.#onChoose = onChoose;
    this.#nameOf = (/** @type {AntType} */ type) => distinctName(type, types, [antName]);
    this.#cards = [
      ...types.map((type, index) => this.#card(type, ANT_KEYS[index], antFace(type, types))),
      this.#card("remover", REMOVER_KEY, [sprite("shovel"), h("b", { class: "name" }, "Remover")]),
    ];
    this.element = h("div", { class: "palette", role: "radiogroup", "aria-label": "Ants" }, ...this.#cards.map((card) => card.label));

    // An ant is always in hand, so that the first click on the board places one. One whose death loses the game must be chosen on purpose.
    const affordable = types.filter((type) => type.food_cost <= food && !type.vital);
    const first = affordable.find((type) => type.throw?.damage) ?? affordable[0] ?? types[0];
    this.#choose(first ?? "remover");
  }

  /**
   * Chooses the tool that has this shortcut, and tells whether there was one.
   * @param {string} key
   */
  press(key) {
    const card = this.#cards.find((card) => card.key === key);
    if (!card) return false;
    this.#choose(card.tool);
    card.label.scrollIntoView({ block: "nearest", inline: "nearest" });
    return true;
  }

  /** @param {number} food */
  dimBeyond(food) {
    for (const { tool, label, input } of this.#cards) {
      if (tool === "remover") continue;
      const dear = tool.food_cost > food;
      label.classList.toggle("dear", dear);
      input.setAttribute("aria-label",
        `${this.#nameOf(tool)}, costs ${tool.food_cost}, armor ${tool.armor}${dear ? ", not enough food" : ""}. ${tool.summary}`);
    }
  }

  /** @param {AntType | "remover"} tool */
  #choose(tool) {
    this.tool = tool;
    for (const card of this.#cards) card.input.checked = card.tool === tool;
    if (tool === "remover") fill(this.tip, h("b", {}, "Remover"), " Takes an ant off the board.");
    else fill(this.tip, h("b", {}, this.#nameOf(tool)), ` ${tool.summary}`);
    this.#onChoose(tool);
  }

  /**
   * @param {AntType | "remover"} tool
   * @param {string | undefined} key
   * @param {Element[]} face
   */
  #card(tool, key, face) {
    const input = h("input", { type: "radio", name: "tool", "aria-keyshortcuts": key, "aria-label": tool === "remover" && "Remover" });
    input.addEventListener("change", () => this.#choose(tool));
    const label = h("label", { class: "card", "data-tool": tool === "remover" ? tool : tool.id, title: tool !== "remover" && tool.summary },
      input, ...face, key && h("kbd", { "aria-hidden": "true" }, key));
    return { tool, key, input, label };
  }
}

/** @param {AntType} type */
const shortName = (type) => antName(type).replace(/ (Ant|Thrower)$/, "");

/**
 * The first of an ant's names that no other ant has, or else its id.
 * @param {AntType} type
 * @param {AntType[]} types
 * @param {((type: AntType) => string)[]} namings
 */
function distinctName(type, types, namings) {
  const naming = namings.find((name) => types.every((other) => other === type || name(other).toLowerCase() !== name(type).toLowerCase()));
  return naming?.(type) ?? type.id;
}

/**
 * @param {AntType} type
 * @param {AntType[]} types All those shown with it.
 */
export function antFace(type, types) {
  return [
    antSprite(type),
    h("b", { class: "name", title: antName(type) }, distinctName(type, types, [shortName, antName])),
    h("span", { class: "figures" },
      h("span", { class: "cost", title: "Food cost" }, sprite("food"), String(type.food_cost)),
      h("span", { class: "armor", title: "Armor" }, sprite("armor"), String(type.armor))),
  ];
}
