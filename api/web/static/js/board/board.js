/** @import {AntType, Game, Place, Scenario} from "../../ants.js" */
/** @import {Fact} from "../client/fold.js" */
import { fill, h, styled } from "../ui/dom.js";
import { sprite } from "../ui/sprites.js";
import { counted } from "../ui/words.js";
import { Edges } from "./edges.js";
import { describePlace, drawAnt, drawSwarm } from "./insects.js";

// With more insects than this on the board, they stop their idle motion and a swarm is drawn as one bee.
const MOST_LIVELY_INSECTS = 80;

/** @typedef {{element: HTMLElement, place: Place, drawn: string}} Cell */

/** The colony as a scene: the queen, the tunnels and the hive. */
export class Board {
  /** @type {Map<string, Cell>} */
  cells = new Map();
  hive = h("div", { class: "hive", role: "img" }, sprite("hive"));
  overlay = h("div", { class: "overlay", "aria-hidden": "true" });
  #hiveCount = this.hive.appendChild(h("span", { class: "tally" }));
  #intruders = h("div", { class: "intruders" });
  #throne = h("div", { class: "throne", role: "img" }, h("span", { class: "queen" }, sprite("queen")), this.#intruders);
  #types;
  #edges;

  /**
   * @param {Scenario} scenario
   * @param {Game} game
   */
  constructor(scenario, game) {
    this.#types = new Map(scenario.ant_types.map((type) => [type.id, type]));
    const layout = scenario.definition.tunnels;
    const tunnels = layout.map(() => h("div", { class: "tunnel" }));
    for (const place of game.places) {
      const element = h("button", { type: "button", class: "place", tabindex: -1, "data-place": place.name, "data-water": place.water });
      tunnels[place.tunnel].append(element);
      this.cells.set(place.name, { element, place, drawn: "" });
    }
    this.tunnels = h("div", { class: "tunnels", role: "group", "aria-label": "Tunnels, from the queen to the hive" }, ...tunnels);
    const world = h("div", { class: "world" },
      h("div", { class: "ground" }), h("div", { class: "outside" }), this.#throne, this.tunnels, this.hive, this.overlay);
    const scene = h("div", { class: "scene" }, world);
    this.#edges = new Edges(scene, this.cells);
    this.element = styled(h("div", { class: "board" }, scene, this.#edges.element),
      { tunnels: layout.length, steps: Math.max(...layout.map((tunnel) => tunnel.length)) });
  }

  /**
   * Redraws the places that have changed.
   * @param {Game} game
   */
  draw(game) {
    const crowded = game.places.reduce((sum, { ants, bees }) => sum + ants.length + bees.length, 0) > MOST_LIVELY_INSECTS;
    this.element.toggleAttribute("data-crowded", crowded);
    for (const place of game.places) {
      const cell = /** @type {Cell} */ (this.cells.get(place.name));
      const contents = JSON.stringify([place.ants, place.bees, crowded]);
      cell.place = place;
      if (cell.drawn === contents) continue;
      cell.drawn = contents;
      const ants = place.ants.map((ant, index) =>
        drawAnt(ant, this.typeOf(ant.type), place.ants.length === 1 ? "alone" : index === 0 ? "outer" : "inner"));
      fill(cell.element, ...ants.reverse(), drawSwarm(place.bees, crowded));
      // The drawings are hidden from screen readers, so this is the button's name too.
      cell.element.title = describePlace(place, this.typeOf);
    }
    this.#edges.refresh();
    fill(this.#intruders, drawSwarm(game.queen.bees));
    this.#throne.setAttribute("aria-label", game.queen.bees.length > 0 ? "The queen, reached by bees" : "The queen");
    this.#hiveCount.textContent = String(game.hive.bee_count);
    this.hive.setAttribute("aria-label", `The hive, with ${counted(game.hive.bee_count, "bee")}`);
  }

  /** @type {(id: string) => AntType} */
  typeOf = (id) => this.#types.get(id) ?? { id, food_cost: 0, armor: 1 };

  /** @param {EventTarget | null} target */
  cellAt(target) {
    const name = target instanceof Element && target.closest("[data-place]")?.getAttribute("data-place");
    return name ? this.cells.get(name) : undefined;
  }

  /** @param {string} name The place whose tunnel is meant. */
  lastPlaceElement(name) {
    return this.placeElement(name).parentElement?.lastElementChild ?? this.hive;
  }

  /** @param {Fact} move */
  isRetreat({ from, to }) {
    return (this.cells.get(to)?.place.step ?? -1) > (this.cells.get(from)?.place.step ?? 0);
  }

  /** @param {string} name A place, or "queen". */
  placeElement(name) {
    return this.cells.get(name)?.element ?? this.#intruders;
  }

  /**
   * Gives nothing for a bee that is lost in a crowd.
   * @param {"ant" | "bee"} kind
   * @param {number} id
   * @param {string} place
   */
  insectElement(kind, id, place) {
    return this.placeElement(place).querySelector(`[data-${kind}="${id}"]`) ?? undefined;
  }
}
