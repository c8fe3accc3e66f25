/** @import {Cell} from "./board.js" */
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

const ARROWS = { top: "▲", right: "▶", bottom: "▼", left: "◀" };

/** Signs at the edges of a board that is too large for the screen: there is more this way, and so many bees. */
export class Edges {
  #signs = Object.entries(ARROWS).map(([side, arrow]) => ({ side, arrow, element: h("span", { class: "tally", "data-side": side, hidden: true }) }));
  element = h("div", { class: "edges", "aria-hidden": "true" }, ...this.#signs.map((sign) => sign.element));
  #scene;
  #cells;
  #frame = 0;

  /**
   * @param {HTMLElement} scene The element that scrolls.
   * @param {Map<string, Cell>} cells
   */
  constructor(scene, cells) {
    this.#scene = scene;
    this.#cells = cells;
    scene.addEventListener("scroll", () => this.refresh(), { passive: true });
    new ResizeObserver(() => this.refresh()).observe(scene);
  }

  refresh() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const view = this.#scene.getBoundingClientRect();
    /** @type {Map<string, number>} */
    const beesBeyond = new Map();
    for (const { element, place } of this.#cells.values()) {
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const side = (x > view.right && "right") || (x < view.left && "left") || (y < view.top && "top") || (y > view.bottom && "bottom");
      if (side) beesBeyond.set(side, (beesBeyond.get(side) ?? 0) + place.bees.length);
    }
    for (const { side, arrow, element } of this.#signs) {
      const bees = beesBeyond.get(side);
      element.hidden = bees === undefined;
      element.textContent = `${arrow} ${bees ? counted(bees, "bee") : "more"}`;
    }
  }
}
