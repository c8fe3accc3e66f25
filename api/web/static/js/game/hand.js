/** @import {AntType, Move, Place, Scenario} from "../api/types.js" */
/** @import {Match} from "./match.js" */
/** @import {Stage} from "./stage.js" */
import { hasCode } from "../api/http.js";
import { ask } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/sprites.js";
import { showError, toast } from "../ui/toast.js";
import { antName } from "../ui/words.js";
import { Palette } from "./palette.js";

/** The player's hand: it turns clicks and keys into moves, and refusals into words. */
export class Hand {
  endTurnButton = h("button", { type: "button", class: "button primary end-turn", "aria-keyshortcuts": "n" },
    "End turn", h("kbd", { "aria-hidden": "true" }, "n"));
  #match;
  #stage;

  /**
   * @param {Match} match
   * @param {Stage} stage
   * @param {Scenario} scenario
   * @param {AbortSignal} signal
   */
  constructor(match, stage, scenario, signal) {
    this.#match = match;
    this.#stage = stage;
    this.palette = new Palette(scenario.ant_types, match.game.food, (tool) => stage.cursor.hold(tool));

    this.endTurnButton.addEventListener("click", () => this.#endTurn());
    stage.board.tunnels.addEventListener("click", (event) => {
      const place = stage.board.cellAt(event.target)?.place;
      const { tool } = this.palette;
      if (place && tool) this.#attempt(() => (tool === "remover" ? this.#remove(place) : this.#place(tool, place)));
    });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  get playing() {
    return this.#match.mine && this.#match.game.status === "active";
  }

  /**
   * @param {AntType} type
   * @param {Place} place
   */
  async #place(type, place) {
    const move = { action: "place", ant_type: type.id, place: place.name };
    if (place.water && await this.#wouldDrown(type, move)) {
      // A double click asks once.
      if (document.querySelector("dialog")) return;
      const text = `${antName(type)} cannot swim. It will drown here at once, and the ${type.food_cost} food is still spent.`;
      if (!await ask({ title: "Deep water", text, yes: "Place it anyway", art: sprite("splash") })) return;
    }
    await this.#match.move(move);
  }

  /**
   * @param {AntType} type
   * @param {Move} move
   */
  async #wouldDrown(type, move) {
    const legal = await this.#match.findLegal(move);
    // On the clock, a move that is not legal now may be by the time it arrives.
    return legal ? legal.drowns : this.#match.game.turn_seconds && !type.watersafe;
  }

  /** @param {Place} place */
  #remove(place) {
    return this.#match.move({ action: "remove", place: place.name });
  }

  #endTurn() {
    this.#attempt(() => this.#match.endTurn(this.#stage.animator.shown.turn));
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    if (!this.playing) return;
    try {
      await action();
    } catch (error) {
      if (hasCode(error, "wrong_turn")) toast("That turn had already ended, so nothing was done.");
      else showError(error);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.playing || event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    const place = this.#stage.board.cellAt(event.target)?.place;
    if (key === "n") this.#endTurn();
    else if (place && (key === "delete" || key === "backspace")) this.#attempt(() => this.#remove(place));
    else if (this.palette.press(key)) this.#stage.cursor.focus();
    else return;
    event.preventDefault();
  }
}
