/** @import {Game, GameEvent, Scenario} from "../../ants.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Venue} from "./venue.js" */
import { sleep } from "../client/http.js";
import { ask, button, closeDialogs } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice } from "../ui/toast.js";
import { progress } from "../ui/words.js";
import { countdown } from "./countdown.js";
import { Hand } from "./hand.js";
import { showHelp } from "./help.js";
import { Match } from "./match.js";
import { Stage } from "./stage.js";

const ENDING_DELAY_MS = 500;

/** @typedef {{state: string, detail?: string, kind?: string, timed?: boolean, action?: HTMLElement}} Notice What the dock says when there is no move to make. */

/**
 * @typedef {object} Hooks
 * @property {() => Child} rematch
 * @property {() => void} showEnding
 * @property {() => Notice | undefined} [excuse] A reason, known only to the venue, why there is no move to make.
 * @property {(game: Game, events: GameEvent[]) => void} [onUpdate]
 * @property {() => void} [onRole] Is called when the game is created, or the visitor's part in it changes.
 */

/** A game as it happens: to play if it is the visitor's own, and otherwise to watch. */
export class LiveGame {
  #venue;
  #hooks;
  #hand;
  #clock;
  #dock = h("div", { class: "dock" });
  #resign = button("Resign", () => this.#askToResign(), "quiet");
  #role = "";

  /**
   * @param {Venue} venue
   * @param {Scenario} scenario
   * @param {Game} game
   * @param {Hooks} hooks
   */
  constructor(venue, scenario, game, hooks) {
    venue.signal.throwIfAborted();
    this.#venue = venue;
    this.#hooks = hooks;
    this.stage = new Stage(venue, scenario, game, (shown) => this.#hand.palette.dimBeyond(shown.food));
    this.match = new Match(venue, game, {
      onUpdate: (latest, events) => this.#play(latest, events),
      onConnection: (connection) => {
        notice("connection", connection === "lost" ? "Connection lost. Reconnecting…" : "", venue.root);
        this.refresh();
      },
    });
    this.#hand = new Hand(venue, this.match, this.stage, scenario);
    this.#clock = game.turn_seconds ? countdown(venue, () => this.stage.animator.shown) : undefined;
    venue.signal.addEventListener("abort", () => notice("connection", "", venue.root));
    this.stage.hud.controls.append(this.#resign);
    this.stage.jump(game);
    this.stage.log.restartAt(game);
  }

  /** @param {...Child} actions */
  layout(...actions) {
    this.refresh();
    return this.stage.layout([this.#dock], [button("How to play", () => showHelp(this.#venue), "quiet"), ...actions]);
  }

  /** Redraws the dock if the visitor's part has changed. */
  refresh() {
    const { id, status } = this.match.game;
    // The dock changes with the end screen, so as not to give the ending away.
    if (this.#role && status !== "active") return;
    const role = JSON.stringify([id, this.#hand.playing || [this.match.connection, this.#notice()]]);
    if (role === this.#role) return;
    this.#role = role;
    this.#hooks.onRole?.();
    this.#drawDock();
  }

  #drawDock() {
    const { id } = this.match.game;
    const { playing, palette, endTurnButton } = this.#hand;
    this.#resign.hidden = !id || !playing;
    this.stage.cursor.hold(playing ? palette.tool : undefined);
    this.stage.board.element.toggleAttribute("data-untouched", !id);
    if (!playing) {
      const { state, detail, kind, timed, action } = this.#notice();
      const tip = h("p", { class: "tip", role: "status" }, h("b", { class: kind }, state), detail && ` ${detail}`);
      fill(this.#dock, h("div", { class: "bar" }, tip, timed && this.#clock, action, this.#hooks.rematch()));
    } else if (!this.#dock.contains(endTurnButton)) {
      fill(this.#dock, palette.element, h("div", { class: "bar" }, palette.tip, this.#clock, endTurnButton));
    }
  }

  /** @returns {Notice} */
  #notice() {
    const { game, connection, open } = this.match;
    const excuse = this.#hooks.excuse?.();
    if (excuse) return excuse;
    // The API answers alike for a contest's game that is deleted and for one that the visitor may no longer see.
    if (connection === "gone") return { state: game.contest ? "This game is private, or has been deleted." : "This game has been deleted." };
    if (game.status !== "active") return { state: progress(game), action: button("Result", this.#hooks.showEnding) };
    if (!open) return { state: "Stopped", detail: "This game takes no moves just now." };
    if (connection === "live") return { state: "Live", detail: `You are watching ${game.player}.`, kind: "live", timed: true };
    return { state: connection === "lost" ? "Offline" : "Connecting", detail: `This board of ${game.player}'s may be out of date.` };
  }

  /**
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  async #play(game, events) {
    const { root, signal } = this.#venue;
    this.refresh();
    this.#hooks.onUpdate?.(game, events);
    await this.stage.play(game, events);
    if (game.status === "active") return;
    await sleep(ENDING_DELAY_MS, signal);
    if (signal.aborted) return;
    closeDialogs(root);
    this.#hooks.showEnding();
    this.#drawDock();
  }

  async #askToResign() {
    if (await ask({ title: "Resign?", text: "The game will count as lost.", yes: "Resign", root: this.#venue.root })) await this.match.resign();
  }
}
