/** @import {Game, GameEvent, Scenario} from "../../ants.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Venue} from "./venue.js" */
import { Animator } from "../board/animator.js";
import { Board } from "../board/board.js";
import { Cursor } from "../board/cursor.js";
import { h } from "../ui/dom.js";
import { Hud } from "./hud.js";
import { Log } from "./log.js";

/** What playing, watching and replaying share: the figures, the animated board and the log. */
export class Stage {
  /**
   * @param {Venue} venue
   * @param {Scenario} scenario
   * @param {Game} game
   * @param {(game: Game) => void} onDraw
   */
  constructor(venue, scenario, game, onDraw) {
    this.hud = new Hud(venue.heading(scenario));
    this.board = new Board(scenario, game);
    this.cursor = new Cursor(this.board);
    this.log = new Log(venue.client, this.board);
    this.animator = new Animator(this.board, game, (shown) => {
      this.hud.draw(shown);
      this.cursor.refresh();
      onDraw(shown);
    });
  }

  /**
   * @param {Child[]} dock The controls under the board.
   * @param {Child[]} actions
   */
  layout(dock, actions) {
    return h("div", { class: "game" },
      h("div", { class: "arena" }, h("div", { class: "stage" }, this.hud.element, this.board.element, ...dock)),
      h("div", { class: "toolbar" }, this.log.element, h("div", { class: "actions" }, ...actions)));
  }

  /**
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  play(game, events) {
    this.log.add(events);
    return this.animator.play(game, events);
  }

  /** @param {Game} game */
  jump(game) {
    this.animator.jump(game);
  }
}
