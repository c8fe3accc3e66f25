/** @import {Client, Game} from "../../ants.js" */
/** @import {Stage} from "./stage.js" */

/**
 * Moves a stage through a game's past. A stop is the start of a turn, or the game as it stands.
 * However fast the target moves, one request is out at a time, for where the target is now.
 */
export class Playhead {
  /** The stop that the viewer last asked for. */
  target;
  #reached;
  #animated = false;
  /** @type {Promise<void> | undefined} */
  #moving;
  #client;
  #stage;
  #last;

  /**
   * @param {Client} client
   * @param {Stage} stage
   * @param {{stop: number, game: Game}} start
   * @param {{stop: number, game: Game}} last
   */
  constructor(client, stage, start, last) {
    this.#client = client;
    this.#stage = stage;
    this.#reached = start;
    this.#last = last;
    this.target = start.stop;
  }

  /**
   * Resolves when the board shows the target. On a failure the target returns to what the board shows.
   * @param {number} stop
   * @param {{animated?: boolean}} [how] A single step forward can be animated.
   */
  moveTo(stop, { animated = false } = {}) {
    this.target = Math.min(Math.max(stop, 0), this.#last.stop);
    this.#animated = animated;
    // Cut short any animation of the step before.
    if (this.#moving) this.#stage.jump(this.#reached.game);
    this.#moving ??= this.#catchUp().finally(() => (this.#moving = undefined));
    return this.#moving;
  }

  async #catchUp() {
    try {
      while (this.#reached.stop !== this.target) await this.#show(this.target);
    } catch (error) {
      this.target = this.#reached.stop;
      throw error;
    }
  }

  /** @param {number} stop */
  async #show(stop) {
    const from = this.#reached;
    const { id } = from.game;
    const game = stop === this.#last.stop ? this.#last.game : await this.#client.getGame(id, { turn: stop });
    const stepping = this.#animated && stop === from.stop + 1 && stop === this.target;
    const events = stepping ? await this.#client.eventsBetween(id, from.game.version, game.version) : [];
    this.#reached = { stop, game };
    if (stepping && stop === this.target) return this.#stage.play(game, events);
    this.#stage.jump(game);
    if (stop === this.target) this.#stage.log.restartAt(game);
  }
}
