/** @import {AntType} from "../../ants.js" */
/** @import {Board, Cell} from "./board.js" */
import { h } from "../ui/dom.js";
import { antSprite, sprite } from "../ui/sprites.js";

/** @typedef {AntType | "remover" | undefined} Tool */

/** @type {Record<string, Record<string, [tunnels: number, steps: number] | undefined>>} */
const ARROWS = {
  row: { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] },
  upright: { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] },
};

/** The place under the pointer or the keyboard, with a preview of the tool and a thrower's range. */
export class Cursor {
  /** @type {Tool} */
  #tool;
  /** @type {Cell | undefined} */
  #aimed;
  #preview = h("span", { class: "preview" });
  #board;
  #tabStop;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    [this.#tabStop] = board.cells.values();
    this.#tabStop.element.tabIndex = 0;

    const { tunnels } = board;
    tunnels.addEventListener("pointerover", (event) => this.#aim(board.cellAt(event.target)));
    // A finger leaves as soon as it lifts, which would hide the range before it is seen.
    tunnels.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#aim(undefined));
    tunnels.addEventListener("focusout", () => this.#aim(undefined));
    tunnels.addEventListener("focusin", (event) => this.#takeFocus(board.cellAt(event.target)));
    tunnels.addEventListener("keydown", (event) => this.#step(event));
  }

  /** @param {Tool} tool */
  hold(tool) {
    this.#tool = tool;
    this.#preview.replaceChildren(...(tool ? [tool === "remover" ? sprite("shovel") : antSprite(tool)] : []));
    this.#board.element.toggleAttribute("data-sinks", typeof tool === "object" && !tool.watersafe);
    this.refresh();
  }

  focus() {
    (this.#aimed ?? this.#tabStop).element.focus();
  }

  refresh() {
    const origin = this.#aimed?.place;
    const held = typeof this.#tool === "object" ? [this.#tool] : [];
    const types = origin?.ants.length ? origin.ants.map((ant) => this.#board.typeOf(ant.type)) : held;
    const range = types.find((type) => type.throw)?.throw;
    for (const { element, place } of this.#board.cells.values()) {
      const distance = origin?.tunnel === place.tunnel ? place.step - origin.step : -1;
      element.classList.toggle("in-range", range !== undefined && distance >= (range.min_range ?? 0) && distance <= (range.max_range ?? 0));
    }
    const fits = this.#tool === "remover" ? origin?.ants.length : !origin?.ants.length;
    if (!this.#aimed || !fits) this.#preview.remove();
    else if (this.#preview.parentNode !== this.#aimed.element) this.#aimed.element.append(this.#preview);
  }

  /** @param {Cell | undefined} cell */
  #aim(cell) {
    this.#aimed = cell;
    this.refresh();
  }

  /**
   * The board is one stop for Tab, and the arrows move within it.
   * @param {Cell | undefined} cell
   */
  #takeFocus(cell) {
    if (!cell) return;
    this.#tabStop.element.tabIndex = -1;
    this.#tabStop = cell;
    cell.element.tabIndex = 0;
    this.#aim(cell);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const upright = getComputedStyle(this.#board.tunnels).flexDirection === "row";
    const arrow = ARROWS[upright ? "upright" : "row"][event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { tunnel, step } = this.#tabStop.place;
    const row = [...this.#board.cells.values()].filter(({ place }) => place.tunnel === tunnel + arrow[0]);
    row[Math.min(step + arrow[1], row.length - 1)]?.element.focus();
  }
}
