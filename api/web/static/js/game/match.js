/** @import {Connection} from "../api/stream.js" */
/** @import {Game, GameEvent, Move, Update} from "../api/types.js" */
import { createGame, eventsBetween, listLegalMoves, playTurn, resignGame } from "../api/client.js";
import { hasCode } from "../api/http.js";
import { noteServerTime } from "../api/server-time.js";
import { currentPlayer } from "../api/session.js";
import { followGame } from "../api/stream.js";

// A longer absence is not worth fetching and animating: the board just catches up.
const MOST_EVENTS_MISSED = 30;

/**
 * @typedef {object} Listener
 * @property {(game: Game, events: GameEvent[]) => void} onUpdate
 * @property {(connection: Connection) => void} onConnection
 * @property {AbortSignal} signal
 */

/** A live game. It sends the player's moves in order, and reports each event once and in order. */
export class Match {
  #listener;
  #updates = Promise.resolve();
  #commands = Promise.resolve();
  #outages = 0;
  #clockEndedLastTurn = false;

  /**
   * @param {Game} game A game on the server, or a draft that the first move creates.
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
    if (game.id && game.status === "active") this.#follow();
  }

  get mine() {
    return !this.game.id || this.game.player_id === currentPlayer()?.id;
  }

  /** @param {Move} move */
  move(move) {
    return this.#send(async ({ id, turn }) => {
      try {
        return await playTurn(id, { moves: [move], count: 0, turn });
      } catch (error) {
        // A move that narrowly lost to the clock is still wanted. One delayed for longer may not be.
        if (!hasCode(error, "wrong_turn") || error.problem.turn !== turn + 1) throw error;
        return playTurn(id, { moves: [move], count: 0, turn: turn + 1 });
      }
    });
  }

  /** @param {number} shownTurn Guards against ending a turn that the clock began and the player has yet to see. */
  endTurn(shownTurn) {
    return this.#send(({ id, turn }) => playTurn(id, { count: 1, turn: this.#clockEndedLastTurn ? shownTurn : turn }));
  }

  resign() {
    return this.#send(({ id }) => resignGame(id));
  }

  /**
   * The server's view of a move, or nothing if it is not legal just now.
   * @param {Move} move
   */
  async findLegal(move) {
    await this.#commands;
    const { items } = await listLegalMoves(this.game.id);
    return items.find((legal) => legal.place === move.place && legal.ant_type === move.ant_type);
  }

  /** @param {(game: Game) => Promise<Update>} command */
  #send(command) {
    const outages = this.#outages;
    const sent = this.#commands.then(async () => {
      // Clicks that piled up behind an unreachable server, or behind the end, are stale.
      if (outages !== this.#outages || this.game.status !== "active") return;
      if (!this.game.id) {
        await this.#accept(await createGame({ scenario: this.game.scenario }));
        this.#follow();
      }
      await this.#accept(await command(this.game));
    });
    this.#commands = sent.catch((error) => {
      if (hasCode(error, "unreachable")) this.#outages++;
    });
    return sent;
  }

  #follow() {
    followGame(this.game.id, { ...this.#listener, version: () => this.game.version, onUpdate: (update) => this.#accept(update) });
  }

  /**
   * An update comes both as a response and on the stream, and either may be first.
   * @param {Update} update
   */
  #accept({ events, ...game }) {
    noteServerTime(game.updated_at);
    this.#updates = this.#updates.then(async () => {
      const known = this.game.version;
      const missed = game.version - known;
      if (missed <= 0) return;
      let fresh = events.filter((event) => event.version > known);
      if (fresh.length < missed) {
        fresh = missed > MOST_EVENTS_MISSED ? [] : await eventsBetween(game.id, known, game.version).catch(() => []);
      }
      this.game = game;
      for (const event of fresh) {
        if (event.type === "turn_advanced") this.#clockEndedLastTurn = event.by === "clock";
      }
      if (!this.#listener.signal.aborted) this.#listener.onUpdate(game, fresh);
    });
    return this.#updates;
  }
}
