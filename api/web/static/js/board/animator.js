/** @import {Game, GameEvent} from "../../ants.js" */
/** @import {Fact} from "../client/fold.js" */
/** @import {Board} from "./board.js" */
import { applyOutcomes, factsOf } from "../client/fold.js";
import { Beat } from "./choreography.js";

// With more than this waiting, the older events are applied without animation.
const MOST_TURNS_BEHIND = 2;
const MOST_EVENTS_BEHIND = 20;
// A beat with more outcomes than this is too much to follow, and too slow to draw.
const MOST_OUTCOMES_ANIMATED = 250;
// The player cannot move until a turn that the clock ended has been shown, and the next one's time is running.
const CLOCK_SPEED = 2;
const BEES_ACTING = new Set(["ant_stung", "bee_moved", "bee_held", "bee_entered"]);

/** @typedef {{event: GameEvent} | {game: Game}} Step */

/** Plays events on a board in order, hurrying or skipping so as never to fall far behind. */
export class Animator {
  /** @type {Step[]} */
  #steps = [];
  /** @type {Promise<void> | undefined} */
  #playing;
  #board;
  #onDraw;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Board} board
   * @param {Game} game
   * @param {(game: Game) => void} onDraw
   */
  constructor(board, game, onDraw) {
    this.#board = board;
    this.#onDraw = onDraw;
    /** The game as the board shows it, which trails the server's during an animation. */
    this.shown = structuredClone(game);
  }

  /**
   * Animates the events, then shows the game that they led to. Resolves when nothing is left to play.
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  play(game, events) {
    this.#steps.push(...events.map((event) => ({ event })), { game });
    this.#playing ??= Promise.resolve().then(() => this.#drain());
    return this.#playing;
  }

  /**
   * Shows a game at once, abandoning any animation.
   * @param {Game} game
   */
  jump(game) {
    this.#steps = [];
    this.shown = structuredClone(game);
    this.#draw();
  }

  async #drain() {
    try {
      for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
        if ("event" in step) {
          await this.#playEvent(step.event);
        } else {
          this.shown = structuredClone(step.game);
          this.#draw();
        }
      }
    } finally {
      this.#playing = undefined;
    }
  }

  /** @param {GameEvent} event */
  async #playEvent(event) {
    const game = this.shown;
    for (const outcomes of beatsOf(factsOf(event))) {
      const speed = this.#speed() * (event.by === "clock" ? CLOCK_SPEED : 1);
      if (speed === Infinity || outcomes.length > MOST_OUTCOMES_ANIMATED) {
        applyOutcomes(game, outcomes);
        continue;
      }
      const beat = new Beat(this.#board, outcomes, speed);
      await pause(beat.windUp());
      if (game !== this.shown) return;
      beat.impact();
      applyOutcomes(game, outcomes);
      this.#draw();
      await pause(beat.followThrough());
      if (game !== this.shown) return;
    }
  }

  #speed() {
    const waiting = this.#steps.flatMap((step) => ("event" in step ? [step.event] : []));
    const turns = waiting.filter((event) => event.type === "turn_advanced").length;
    const unseen = document.hidden || !this.#board.element.isConnected;
    if (unseen || this.#reducedMotion.matches || turns > MOST_TURNS_BEHIND || waiting.length > MOST_EVENTS_BEHIND) return Infinity;
    return 1 + Math.min(waiting.length, 2);
  }

  #draw() {
    this.#board.draw(this.shown);
    this.#onDraw(this.shown);
  }
}

/**
 * Splits outcomes where the ants' part gives way to the bees', or a placing to its drowning.
 * @param {Fact[]} outcomes
 */
function beatsOf(outcomes) {
  const split = outcomes.findIndex(({ type, cause }) => BEES_ACTING.has(type) || cause === "drowned");
  return split > 0 ? [outcomes.slice(0, split), outcomes.slice(split)] : [outcomes];
}

/** @param {number} milliseconds */
async function pause(milliseconds) {
  if (milliseconds > 0) await new Promise((resolve) => setTimeout(resolve, milliseconds));
}
