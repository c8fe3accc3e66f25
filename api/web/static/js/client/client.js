// ants.d.ts documents each member.

/** @import {Client as Declared, ClientOptions, Query, RequestOptions} from "../../ants.js" */
import { noteServerTime, serverTime } from "./clock.js";
import { hasCode } from "./errors.js";
import { beginGrant, finishGrant } from "./grant.js";
import { headersFor, JSON_TYPE, randomText, randomToken, segment, send } from "./http.js";
import { Stream } from "./stream.js";

const MOST_EVENTS_IN_PAGE = 200;
/** The server that this module came from, if it did. */
export const HOME = /^(https?:.*)\/sdk\/v1\/ants\.js/.exec(import.meta.url)?.[1];

/** @param {string} id */
const gamePath = (id) => `/games/${segment(id)}`;

/** @param {string} [url] */
function serverAddress(url = HOME) {
  if (!url || !/^\s*https?:\/\//i.test(url)) throw new TypeError(`The server's address must begin with http:// or https://, and is ${JSON.stringify(url) ?? "missing"}.`);
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/+$/, "");
}

/** @implements {Declared} */
export class Client {
  #token;
  #onWaiting;
  /** @type {Set<object>} */
  #overdue = new Set();

  /** @param {ClientOptions} [options] */
  constructor(options = {}) {
    if (typeof options !== "object") throw new TypeError("Give a Client its address as new Client({ url }).");
    this.url = serverAddress(options.url);
    this.#token = options.token;
    this.#onWaiting = options.onWaiting;
  }

  get token() {
    return this.#token;
  }

  set token(token) {
    this.#token = token;
  }

  /** @type {Declared["signUp"]} With a token of our own making, asking again after a lost answer gives the same player. */
  signUp = async (details) => {
    const account = await this.request("POST", "/players", { body: { ...details, token: details?.token ?? randomToken() }, token: "", repeatable: true });
    this.token = account.token;
    return account;
  };

  /** @type {Declared["beginSignIn"]} */
  beginSignIn = (app) => beginGrant(this.url, app);

  /** @type {Declared["finishSignIn"]} */
  finishSignIn = async (pending, address) => {
    this.token = await finishGrant(this.url, pending, address);
    return this.getMe();
  };

  /** @type {Declared["signOut"]} */
  signOut = async () => {
    await this.request("DELETE", "/me/tokens/current", { repeatable: true }).catch((error) => {
      if (!hasCode(error, "unauthenticated")) throw error;
    });
    this.token = undefined;
  };

  /** @type {Declared["getMe"]} */
  getMe = () => this.#read("/me");

  /** @type {Declared["listScenarios"]} */
  listScenarios = (query) => this.#read("/scenarios", query);

  /** @type {Declared["getScenario"]} */
  getScenario = async (id) => this.#read(`/scenarios/${segment(id)}`);

  /** @type {Declared["getLeaderboard"]} */
  getLeaderboard = async (scenario, query) => this.#read(`/leaderboards/${segment(scenario)}`, query);

  /** @type {Declared["getEntry"]} */
  getEntry = async (scenario, player, query) => this.#read(`/leaderboards/${segment(scenario)}/players/${segment(player)}`, query);

  /** @type {Declared["getFeed"]} */
  getFeed = (query) => this.#read("/feed", query);

  /** @type {Declared["listGames"]} */
  listGames = (query) => this.#read("/games", query);

  /** @type {Declared["getGame"]} */
  getGame = async (id, at) => this.#read(gamePath(id), at);

  /** @type {Declared["getGameScenario"]} */
  getGameScenario = async (id) => this.#read(`${gamePath(id)}/scenario`);

  /** @type {Declared["listLegalMoves"]} */
  listLegalMoves = async (id) => this.#read(`${gamePath(id)}/legal-moves`);

  /** @type {Declared["eventsBetween"]} */
  eventsBetween = async (id, from, to) => {
    const events = [];
    for (let after = from; after < to; after = from + events.length) {
      const { items } = await this.#read(`${gamePath(id)}/events`, { after, limit: Math.min(to - after, MOST_EVENTS_IN_PAGE) });
      if (items.length === 0) break;
      events.push(...items);
    }
    return events;
  };

  /** @type {Declared["createGame"]} */
  createGame = (body, options) => this.#write("POST", "/games", { ...options, body });

  /** @type {Declared["forkGame"]} */
  forkGame = async (id, version, options) => this.#write("POST", `${gamePath(id)}/forks`, { ...options, body: { version } });

  /** @type {Declared["placeAnt"]} */
  placeAnt = async (id, body, options) => this.#write("POST", `${gamePath(id)}/ants`, { ...options, body });

  /** @type {Declared["removeAnt"]} */
  removeAnt = async (id, { place, turn }, options) => this.#write("DELETE", `${gamePath(id)}/ants/${segment(place)}`, { ...options, query: { turn } });

  /** @type {Declared["advanceTurns"]} */
  advanceTurns = async (id, body, options) => this.#write("POST", `${gamePath(id)}/turns`, { ...options, body });

  /** @type {Declared["resignGame"]} */
  resignGame = async (id, options) => this.#write("POST", `${gamePath(id)}/resign`, options);

  /** @type {Declared["followGame"]} */
  followGame = (game, options) => this.#followGame(typeof game === "string" ? { id: game } : game, options);

  /** @type {Declared["followFeed"]} */
  followFeed = ({ type, scenario, player, after, onLastId, ...options } = {}) =>
    new Stream({ request: this.#streamRequest("/feed/stream", { type, scenario, player }), event: "item", after: after ?? undefined, onLastId }, options).values();

  /** @param {string} time */
  millisecondsUntil(time) {
    return Date.parse(time) - serverTime(this.url);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, { query, body, accept = JSON_TYPE, token = this.token, version, keyed, repeatable, ...options } = {}) {
    const headers = headersFor(accept, token);
    if (body) headers.set("Content-Type", JSON_TYPE);
    if (version) headers.set("If-Match", `"${version}"`);
    if (keyed) headers.set("Idempotency-Key", randomText(26));
    const init = { method: method.toUpperCase(), headers, body: body instanceof Blob ? body : JSON.stringify(body) };
    const onSlow = () => {
      this.#overdue.add(init);
      this.#onWaiting?.(true);
      options.onSlow?.();
    };
    try {
      return await send(this.#address(path, query), init, { ...options, onSlow, repeatable: init.method === "GET" || keyed || repeatable });
    } finally {
      if (this.#overdue.delete(init)) this.#onWaiting?.(this.#overdue.size > 0);
    }
  }

  /** @type {(path: string, query?: Query) => Promise<any>} */
  #read = (path, query) => this.request("GET", path, { query });

  /** @type {(method: string, path: string, options?: RequestOptions) => Promise<any>} */
  #write = (method, path, options) => this.request(method, path, { ...options, keyed: true });

  /**
   * @param {{id: string, version?: number, turn_seconds?: number, turn_deadline?: string}} game
   * @param {Parameters<Declared["followGame"]>[1]} options
   */
  async *#followGame(game, options = {}) {
    const stream = new Stream({
      request: this.#streamRequest(`${gamePath(game.id)}/stream`),
      event: "update",
      after: game.version?.toString(),
      dueIn: () => (game.turn_deadline ? Math.max(this.millisecondsUntil(game.turn_deadline), 0) : Infinity),
      // A clock plays on unseen, so its game is asked for about twice a turn.
      longestDelay: () => (game.turn_seconds ?? Infinity) * 1000 / 2,
    }, options);
    for await (const update of stream.values()) {
      game = update;
      noteServerTime(this.url, update.updated_at);
      yield update;
    }
  }

  /**
   * @param {string} path
   * @param {Query} [query]
   */
  #streamRequest(path, query) {
    return (/** @type {string | undefined} */ after) => ({ url: this.#address(path, { ...query, after }), headers: headersFor("text/event-stream", this.token) });
  }

  /**
   * @param {string} path
   * @param {Query} [query]
   */
  #address(path, query = {}) {
    const url = new URL(`${this.url}/v1${path}`);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
    }
    return url;
  }
}
