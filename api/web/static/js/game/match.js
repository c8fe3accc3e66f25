/** @import {Options} from "../api/http.js" */
/** @import {Connection} from "../api/stream.js" */
/** @import {Game, GameEvent, Move, Update} from "../api/types.js" */
import { createGame, eventsBetween, getGame, listLegalMoves, playTurn, resignGame } from "../api/client.js";
import { hasCode } from "../api/http.js";
import { noteServerTime } from "../api/server-time.js";
import { currentPlayer } from "../api/session.js";
import { followGame } from "../api/stream.js";
import { withPlayer } from "../ui/sign-in.js";
import { wasCancelled } from "../ui/toast.js";
import { noteAnswered, noteSent } from "./unanswered.js";

// A longer absence is not worth fetching and animating: the board just catches up.
const MOST_EVENTS_MISSED = 30;

const TURN_ENDED = "That turn has ended, so nothing was done.";
const BOARD_CHANGED = "The board has changed, so nothing was done.";
const TOO_EARLY = "The turn was slow to end, so what you pressed meanwhile was not done.";

/** Says that a move was not made, because the board that it was meant for is gone. */
export class StaleMove extends Error {}

/**
 * @typedef {object} Listener
 * @property {(game: Game, events: GameEvent[]) => void} onUpdate
 * @property {(connection: Connection) => void} onConnection
 * @property {AbortSignal} signal
 */

/**
 * A live game. It reports each event once and in order. It sends the player's moves in order,
 * each for the turn that it was meant for, and never for another.
 */
export class Match {
  /** @type {Connection} */
  connection = "connecting";
  /** Set while the game's contest allows it no move. */
  suspended = false;
  #listener;
  #updates = Promise.resolve();
  #commands = Promise.resolve();
  /** @type {Set<number>} The turns that the player has asked to begin, apart from those refused. */
  #turnsAsked = new Set();
  /** Counts the commands that were slow, and the turns that failed to end. */
  #setbacks = 0;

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

  /** Whether the game can still change. A contest's deadline closes one that is active. */
  get open() {
    return this.game.status === "active" && !this.suspended && this.connection !== "gone" && this.connection !== "ended";
  }

  /** Whether the server ended the stream of a game that is unfinished. */
  get cutOff() {
    return this.game.status === "active" && this.connection === "ended";
  }

  /** Follows a game that was cut off, whose deadline has since moved. */
  reopen() {
    this.#setConnection("connecting");
    this.#follow();
  }

  /**
   * The turn that a press means: the one on the screen, or a later one that the player has asked for.
   * @param {Game} shown
   */
  turnMeant(shown) {
    return Math.max(shown.turn, ...this.#turnsAsked);
  }

  /** @type {(turn: number, antType: string, place: string) => Promise<void>} */
  place = (turn, ant_type, place) =>
    this.#send(turn, ({ id }, options) => playTurn(id, { moves: [{ action: "place", ant_type, place }], count: 0, turn }, options));

  /**
   * Removes this ant and no other, such as the one that it covered.
   * @type {(turn: number, ant: number, place: string) => Promise<void>}
   */
  remove = (turn, ant, place) => this.#send(turn, ({ id, version, places }, options) => {
    if (places.find(({ name }) => name === place)?.ants[0]?.id !== ant) throw this.#stale(turn);
    return playTurn(id, { moves: [{ action: "remove", place }], count: 0, turn }, { ...options, version });
  });

  /** @param {number} turn */
  async endTurn(turn) {
    this.#turnsAsked.add(turn + 1);
    await this.#send(turn, ({ id }, options) => playTurn(id, { count: 1, turn }, options), () => {
      this.#turnsAsked.delete(turn + 1);
      this.#setbacks++;
    });
  }

  resign() {
    return this.#send(0, ({ id }, options) => resignGame(id, options));
  }

  /**
   * The server's view of a placement, or nothing if it is not legal just now.
   * @param {string} antType
   * @param {string} place
   * @returns {Promise<Move | undefined>}
   */
  async findLegal(antType, place) {
    await this.#commands;
    const { items } = await listLegalMoves(this.game.id);
    return items.find((legal) => legal.place === place && legal.ant_type === antType);
  }

  /**
   * @param {number} turn
   * @param {(game: Game, options: Options) => Promise<Update>} command
   * @param {() => void} [onFailure] Runs before the next command does.
   */
  #send(turn, command, onFailure) {
    // Playing ahead of the server is quick play on a good connection, and impatience on a bad one.
    const ahead = turn > this.game.turn;
    const setbacks = this.#setbacks;
    const sent = this.#commands.then(() => {
      if (!this.open) return;
      if (ahead && setbacks !== this.#setbacks) throw new StaleMove(TOO_EARLY);
      return this.#run(turn, command);
    });
    this.#commands = sent.catch(() => onFailure?.());
    return sent;
  }

  /**
   * @param {number} turn
   * @param {(game: Game, options: Options) => Promise<Update>} command
   */
  async #run(turn, command) {
    let slow = false;
    try {
      if (!this.game.id) {
        await this.#accept(await withPlayer(() => createGame({ scenario: this.game.scenario })));
        this.#follow();
      }
      noteSent(this.game);
      const update = await command(this.game, { retryUntil: this.#listener.signal, onSlow: () => (slow = true) });
      noteAnswered();
      await this.#accept(update);
    } catch (error) {
      if (!wasCancelled(error) && !hasCode(error, "unreachable")) noteAnswered();
      if (this.game.id && hasCode(error, "not_found")) this.#setConnection("gone");
      if (!hasCode(error, "wrong_turn", "version_mismatch", "game_over")) throw error;
      // The stream should bring the news too, but it may have gone silent.
      getGame(this.game.id).then((game) => this.#accept({ ...game, events: [] }), () => {});
      throw hasCode(error, "version_mismatch") ? this.#stale(turn) : new StaleMove(TURN_ENDED);
    } finally {
      if (slow) this.#setbacks++;
    }
  }

  /** @param {number} turn */
  #stale(turn) {
    return new StaleMove(this.game.turn > turn ? TURN_ENDED : BOARD_CHANGED);
  }

  #follow() {
    followGame({
      latest: () => this.game,
      onUpdate: (update) => this.#accept(update),
      onConnection: (connection) => this.#setConnection(connection),
      signal: this.#listener.signal,
    });
  }

  /** @param {Connection} connection */
  #setConnection(connection) {
    if (connection === this.connection || this.connection === "gone" || this.#listener.signal.aborted) return;
    this.connection = connection;
    this.#listener.onConnection(connection);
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
      if (!this.#listener.signal.aborted) this.#listener.onUpdate(game, fresh);
    });
    return this.#updates;
  }
}
