/** @import {AntType, Place, Scenario} from "../../ants.js" */
/** @import {Cell} from "../board/board.js" */
/** @import {Tool} from "../board/cursor.js" */
/** @import {Match} from "./match.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Venue} from "./venue.js" */
import { ask, dialogIsOpen } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { antSprite, sprite } from "../ui/sprites.js";
import { showError, toast } from "../ui/toast.js";
import { antName, placeName } from "../ui/words.js";
import { StaleMove } from "./match.js";
import { Palette } from "./palette.js";
import { inPlayersWords } from "./refusals.js";

// Browsers count clicks half a second apart as a double click, but on End turn those are brisk play.
const DOUBLE_CLICK_MS = 300;

/** The player's hand: it turns clicks and keys into moves, and refusals into words. */
export class Hand {
  endTurnButton = h("button", { type: "button", class: "button primary end-turn", "aria-keyshortcuts": "n" },
    "End turn", h("kbd", { "aria-hidden": "true" }, "n"));
  #root;
  #match;
  #stage;
  #turnClickedAt = -Infinity;
  /** @type {{cell?: Cell, tool?: Tool}} */
  #lastClick = {};
  /** @type {Map<HTMLElement, Promise<void>>} The last unanswered move made with each control. */
  #pending = new Map();
  /** Whether a placement is waiting to learn if it would drown. A later press must not overtake the question. */
  #checkingWater = false;

  /**
   * @param {Venue} venue
   * @param {Match} match
   * @param {Stage} stage
   * @param {Scenario} scenario
   */
  constructor({ root, signal }, match, stage, scenario) {
    this.#root = root;
    this.#match = match;
    this.#stage = stage;
    this.palette = new Palette(scenario.ant_types, match.game.food, (tool) => stage.cursor.hold(tool));

    this.endTurnButton.addEventListener("click", ({ detail, timeStamp }) => {
      if (detail > 1 && timeStamp - this.#turnClickedAt < DOUBLE_CLICK_MS) return;
      this.#turnClickedAt = timeStamp;
      this.#endTurn();
    });
    // While a card has the focus the arrows choose another, which only someone who came by the keyboard expects.
    this.palette.element.addEventListener("click", ({ detail, target }) => {
      const page = this.palette.element.closest("[tabindex]");
      if (detail > 0 && target instanceof HTMLInputElement && page instanceof HTMLElement) page.focus({ preventScroll: true });
    });
    stage.board.tunnels.addEventListener("click", (event) => this.#onBoardClick(event));
    root.addEventListener("keydown", (event) => this.#onKey(/** @type {KeyboardEvent} */ (event)), { signal });
  }

  get playing() {
    return this.#match.mine && this.#match.open;
  }

  /** @param {MouseEvent} event */
  #onBoardClick({ target, detail }) {
    const cell = this.#stage.board.cellAt(target);
    const { tool } = this.palette;
    if (!cell || !tool || (detail > 1 && cell === this.#lastClick.cell && tool === this.#lastClick.tool)) return;
    this.#lastClick = { cell, tool };
    if (tool === "remover") this.#remove(cell);
    else this.#attempt(cell.element, (turn) => this.#place(turn, tool, cell.place));
  }

  /**
   * @param {number} turn
   * @param {AntType} type
   * @param {Place} place
   */
  async #place(turn, type, place) {
    if (await this.#wouldDrown(type, place)) {
      if (dialogIsOpen(this.#root)) return;
      const loss = type.vital ? "the game is lost" : `the ${type.food_cost} food is still spent`;
      const text = `${antName(type)} cannot swim. It will drown here at once, and ${loss}.`;
      if (!await ask({ title: "Deep water", text, yes: "Place it anyway", art: sprite("splash"), root: this.#root })) return;
    }
    await this.#match.place(turn, type.id, place.name).catch((error) => Promise.reject(inPlayersWords(error, place, type)));
  }

  /**
   * @param {AntType} type
   * @param {Place} place
   */
  async #wouldDrown(type, place) {
    if (!place.water || type.watersafe) return false;
    // A draft has no legal moves to ask for.
    if (!this.#match.game.id) return true;
    this.#checkingWater = true;
    const legal = await this.#match.findLegal(type.id, place.name).finally(() => (this.#checkingWater = false));
    return legal?.drowns;
  }

  /** @param {Cell} cell */
  #remove({ element, place }) {
    const [ant] = place.ants;
    this.#attempt(element, async (turn) => {
      if (!ant) throw new Error(`${placeName(place)} has no ant to remove.`);
      const type = this.#stage.board.typeOf(ant.type);
      const text = `Its ${type.food_cost} food is not given back.`;
      if (type.vital && !await ask({ title: `Remove ${antName(type)}?`, text, yes: "Remove", art: antSprite(type), root: this.#root })) return;
      await this.#match.remove(turn, ant.id, place.name).catch((error) => Promise.reject(inPlayersWords(error, place)));
    });
  }

  #endTurn() {
    this.#attempt(this.endTurnButton, (turn) => this.#match.endTurn(turn));
  }

  /**
   * @param {HTMLElement} control Is marked as busy until the answer comes.
   * @param {(turn: number) => Promise<void>} action
   */
  async #attempt(control, action) {
    if (!this.playing) return;
    if (this.#checkingWater) return toast("The ant on the water is still being checked, so that was not done.", "note", this.#root);
    const done = action(this.#match.turnMeant(this.#stage.animator.shown))
      .catch((error) => (error instanceof StaleMove ? toast(error.message, "note", this.#root) : showError(error, this.#root)));
    this.#pending.set(control, done);
    control.setAttribute("aria-busy", "true");
    await done;
    if (this.#pending.get(control) === done) control.removeAttribute("aria-busy");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.playing || event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen(this.#root)) return;
    const key = event.key.toLowerCase();
    const cell = this.#stage.board.cellAt(event.target);
    if (event.repeat) {
      // A held Enter would press the focused button again and again.
      if (key !== "enter") return;
    } else if (key === "n") this.#endTurn();
    else if (cell && (key === "delete" || key === "backspace")) this.#remove(cell);
    else if (this.palette.press(key)) this.#stage.cursor.focus();
    else if (key.startsWith("arrow") && !cell && !(event.target instanceof Element && event.target.closest("input, ol"))) this.#stage.cursor.focus();
    else return;
    event.preventDefault();
  }
}
