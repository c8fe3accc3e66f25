// Every script on the host's origin can read what is kept here. So a token has only the scope "play",
// and that of a player who signed in goes with the tab.

/** @import {RequestOptions} from "../../ants.js" */
/** @import {Area} from "../storage.js" */
import { Client } from "../client/client.js";
import { ApiError, hasCode } from "../client/errors.js";
import { load, save } from "../storage.js";
import { signInByPopup } from "./popup.js";

const SIGNED_OUT = { code: "unauthenticated", detail: "You have been signed out, so that was not done." };

/** @typedef {"member" | "guest"} Kind */
/** @typedef {{kind: Kind, id: string, name: string, token: string, games?: Record<string, string | undefined>}} Kept */

/** @type {Record<Kind, Area>} */
const AREAS = { member: "sessionStorage", guest: "localStorage" };

/** @type {Map<string, Visitor>} */
const visitors = new Map();

/** The reader of the host's page, as a client of one server. All the page's elements share it. */
export class Visitor extends Client {
  /** Has a "change" when the player does, and a "waiting" whose detail is whether any request is overdue. */
  events = new EventTarget();
  /** @type {Promise<void> | undefined} */
  #signingUp;

  /** @param {string} [url] */
  static of(url) {
    /** @type {Visitor} */
    const fresh = new Visitor({ url, onWaiting: (detail) => fresh.events.dispatchEvent(new CustomEvent("waiting", { detail })) });
    if (!visitors.has(fresh.url)) visitors.set(fresh.url, fresh);
    return visitors.get(fresh.url) ?? fresh;
  }

  /** A guest waits while someone is signed in. */
  get player() {
    return this.#load("member") ?? this.#load("guest");
  }

  get token() {
    return this.player?.token;
  }

  /**
   * Forgets a player whose token has stopped working. A read then goes on without them.
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, options) {
    const { player } = this;
    try {
      return await super.request(method, path, options);
    } catch (error) {
      if (!hasCode(error, "unauthenticated")) throw error;
      if (player && player.token === this.token) this.#become(player.kind, undefined);
      if (player && method === "GET") return this.request(method, path, options);
      throw new ApiError(SIGNED_OUT);
    }
  }

  /** @type {<T>(action: () => Promise<T>) => Promise<T>} */
  withPlayer = async (action) => {
    if (!this.player) await (this.#signingUp ??= this.#becomeGuest().finally(() => (this.#signingUp = undefined)));
    return action();
  };

  async signIn() {
    const app = new Client({ url: this.url });
    const { id, name } = await signInByPopup(app);
    this.#become("member", { id, name, token: app.token ?? "" });
  }

  /** The token is forgotten even if the server cannot be told. */
  async leave() {
    const app = new Client({ url: this.url, token: this.#load("member")?.token });
    this.#become("member", undefined);
    await app.signOut();
  }

  /**
   * @param {string} slot Names an element.
   * @param {string} [game] The player's unfinished game there.
   */
  remember(slot, game) {
    const { player } = this;
    if (player && player.games?.[slot] !== game) save(this.#key(player.kind), { ...player, games: { ...player.games, [slot]: game } }, AREAS[player.kind]);
  }

  /** A sign-up's token may do everything, so it is used once and dropped. */
  async #becomeGuest() {
    const guest = new Client({ url: this.url });
    const { id, name } = await guest.signUp().catch((error) => {
      throw hasCode(error, "sign_up_closed") ? new ApiError({ ...error.problem, detail: "This server takes no guests. Sign in to play." }) : error;
    });
    const { token } = await guest.request("POST", "/me/tokens", { body: { scopes: ["play"] }, repeatable: true });
    // Another tab may have been quicker.
    this.#become("guest", this.#load("guest") ?? { id, name, token });
  }

  /**
   * @param {Kind} kind
   * @param {Omit<Kept, "kind"> | undefined} player
   */
  #become(kind, player) {
    save(this.#key(kind), player && { ...player, kind }, AREAS[kind]);
    this.events.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Kind} kind
   * @returns {Kept | undefined}
   */
  #load(kind) {
    const kept = load(this.#key(kind), AREAS[kind]);
    return kept?.kind === kind && typeof kept.token === "string" ? kept : undefined;
  }

  /** @param {Kind} kind */
  #key(kind) {
    return `ants-sdk ${kind} ${this.url}`;
  }
}
