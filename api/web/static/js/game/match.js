/** @import {Game, GameEvent, Move, RequestOptions, Update} from "../../ants.js" */
/** @import {Venue} from "./venue.js" */
import { noteServerTime } from "../client/clock.js";
import { hasCode } from "../client/errors.js";
import { sleep } from "../client/http.js";
import { wasCancelled } from "../ui/toast.js";

// A longer absence is not worth fetching and animating: the board just catches up.
const MOST_EVENTS_MISSED = 30;
const REFUSED_STREAM_DELAY_MS = 4000;

const TURN_ENDED = "That turn has ended, so nothing was done.";
const BOARD_CHANGED = "The board has changed, so nothing was done.";
const TOO_EARLY = "The turn was slow to end, so what you pressed meanwhile was not done.";

/** Says that a move was not made, because the board that it was meant for is gone. */
export class StaleMove extends Error {}

/** @typedef {"connecting" | "live" | "lost" | "ended" | "gone"} Connection */

/**
 * @typedef {object} Listener
 * @property {(game: Game, events: GameEvent[]) => void} onUpdate
 * @property {(connection: Connection) => void} onConnection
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
  #venue;
  #client;
  #listener;
  #updates = Promise.resolve();
  #commands = Promise.resolve();
  /** @type {Set<number>} The turns that the player has asked to begin, apart from those refused. */
  #turnsAsked = new Set();
  /** Counts the commands that were slow, and the turns that failed to end. */
  #setbacks = 0;

  /**
   * @param {Venue} venue
   * @param {Game} game A game on the server, or a draft that the first move creates.
   * @param {Listener} listener
   */
  constructor(venue, game, listener) {
    this.game = game;
    this.#venue = venue;
    this.#client = venue.client;
    this.#listener = listener;
    if (game.id && game.status === "active") this.#follow();
  }

  get mine() {
    return !this.game.id || this.#venue.owns(this.game);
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
    this.#send(turn, ({ id }, options) => this.#client.advanceTurns(id, { moves: [{ action: "place", ant_type, place }], count: 0, turn }, options));

  /**
   * Removes this ant and no other, such as the one that it covered.
   * @type {(turn: number, ant: number, place: string) => Promise<void>}
   */
  remove = (turn, ant, place) => this.#send(turn, ({ id, version, places }, options) => {
    if (places.find(({ name }) => name === place)?.ants[0]?.id !== ant) throw this.#stale(turn);
    return this.#client.advanceTurns(id, { moves: [{ action: "remove", place }], count: 0, turn }, { ...options, version });
  });

  /** @param {number} turn */
  async endTurn(turn) {
    this.#turnsAsked.add(turn + 1);
    await this.#send(turn, ({ id }, options) => this.#client.advanceTurns(id, { count: 1, turn }, options), () => {
      this.#turnsAsked.delete(turn + 1);
      this.#setbacks++;
    });
  }

  resign() {
    return this.#send(0, ({ id }, options) => this.#client.resignGame(id, options));
  }

  /**
   * The server's view of a placement, or nothing if it is not legal just now.
   * @param {string} antType
   * @param {string} place
   * @returns {Promise<Move | undefined>}
   */
  async findLegal(antType, place) {
    await this.#commands;
    const { items } = await this.#client.listLegalMoves(this.game.id);
    return items.find((legal) => legal.place === place && legal.ant_type === antType);
  }

  /**
   * @param {number} turn
   * @param {(game: Game, options: RequestOptions) => Promise<Update>} command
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
   * @param {(game: Game, options: RequestOptions) => Promise<Update>} command
   */
  async #run(turn, command) {
    const { signal, withPlayer, noteUnanswered } = this.#venue;
    let slow = false;
    try {
      if (!this.game.id) {
        const { scenario, turn_seconds } = this.game;
        await this.#accept(await withPlayer(() => this.#client.createGame({ scenario, turn_seconds })));
        this.#follow();
      }
      noteUnanswered?.(this.game);
      const update = await command(this.game, { retryUntil: signal, onSlow: () => (slow = true) });
      noteUnanswered?.();
      await this.#accept(update);
    } catch (error) {
      if (!wasCancelled(error) && !hasCode(error, "unreachable")) noteUnanswered?.();
      if (this.game.id && hasCode(error, "not_found")) this.#setConnection("gone");
      if (!hasCode(error, "wrong_turn", "version_mismatch", "game_over")) throw error;
      // The stream should bring the news too, but it may have gone silent.
      this.#client.getGame(this.game.id).then((game) => this.#accept({ ...game, events: [] }), () => {});
      throw hasCode(error, "version_mismatch") ? this.#stale(turn) : new StaleMove(TURN_ENDED);
    } finally {
      if (slow) this.#setbacks++;
    }
  }

  /** @param {number} turn */
  #stale(turn) {
    return new StaleMove(this.game.turn > turn ? TURN_ENDED : BOARD_CHANGED);
  }

  async #follow() {
    const { signal, checkPlayer } = this.#venue;
    // Browsers allow a host six connections, so a hidden tab gives its own back.
    const options = { signal, pauseWhenHidden: true, onConnection: (/** @type {Connection} */ connection) => this.#setConnection(connection) };
    while (!signal.aborted) {
      try {
        for await (const update of this.#client.followGame(this.game, options)) await this.#accept(update);
        return this.#setConnection("ended");
      } catch (error) {
        await checkPlayer?.();
        if (hasCode(error, "not_found")) return this.#setConnection("gone");
        this.#setConnection("lost");
        await sleep(REFUSED_STREAM_DELAY_MS, signal);
      }
    }
  }

  /** @param {Connection} connection */
  #setConnection(connection) {
    if (connection === this.connection || this.connection === "gone" || this.#venue.signal.aborted) return;
    this.connection = connection;
    this.#listener.onConnection(connection);
  }

  /**
   * An update comes both as a response and on the stream, and either may be first.
   * @param {Update} update
   */
  #accept({ events, ...game }) {
    noteServerTime(this.#client.url, game.updated_at);
    this.#updates = this.#updates.then(async () => {
      const known = this.game.version;
      const missed = game.version - known;
      if (missed <= 0) return;
      let fresh = events.filter((event) => event.version > known);
      if (fresh.length < missed) {
        fresh = missed > MOST_EVENTS_MISSED ? [] : await this.#client.eventsBetween(game.id, known, game.version).catch(() => []);
      }
      this.game = game;
      if (!this.#venue.signal.aborted) this.#listener.onUpdate(game, fresh);
    });
    return this.#updates;
  }
}
