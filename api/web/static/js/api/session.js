// Who is playing in this browser, and who else it remembers. Only signing up, in or out changes the player.

/** @import {Player as Profile, Query, RequestOptions as Options} from "../../ants.js" */
import { ApiError, hasCode } from "../client/errors.js";
import { randomToken } from "../client/http.js";
import { lasts, load, save } from "../storage.js";
import { request } from "./http.js";

/** @typedef {{id: string, name: string, token: string, lapsed?: boolean}} Player */

const KEY = "ants.player";
const OTHERS_KEY = "ants.others";
const SIGN_UP_KEY = "ants.sign-up";
const SIGNED_OUT = { code: "unauthenticated", detail: "You are not signed in. Sign in under Account." };
const LAPSED = { code: "unauthenticated", detail: "This browser's token no longer works. Sign in again under Account." };
const changes = new EventTarget();

/** @type {Promise<void> | undefined} */
let signingUp;

/** @returns {Player | undefined} */
function storedPlayer() {
  const player = load(KEY);
  return typeof player?.token === "string" ? player : undefined;
}

export function currentPlayer() {
  const player = storedPlayer();
  return player?.lapsed ? undefined : player;
}

/** The player whose token the server has refused. They are kept until the visitor chooses who to be. */
export function lapsedPlayer() {
  const player = storedPlayer();
  return player?.lapsed ? player : undefined;
}

/** @returns {Player[]} Those whom this browser has switched away from, the latest first. */
export function otherPlayers() {
  return load(OTHERS_KEY) ?? [];
}

export function playerIsRemembered() {
  return lasts(KEY);
}

/**
 * @param {() => void} listener Also called when another tab changes the player.
 * @param {AbortSignal} [signal]
 */
export function onPlayerChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  addEventListener("storage", ({ key }) => [KEY, OTHERS_KEY, null].includes(key) && listener(), { signal });
}

/** @param {Player} [player] */
function setPlayer(player) {
  save(KEY, player && { id: player.id, name: player.name, token: player.token, lapsed: player.lapsed });
  if (!player?.lapsed) save(SIGN_UP_KEY, undefined);
  changes.dispatchEvent(new Event("change"));
}

/** @param {string} token One that the server has refused. */
function noteLapsed(token) {
  const player = currentPlayer();
  if (player && player.token === token) setPlayer({ ...player, lapsed: true });
}

/**
 * Calls the API as the current player, or with the token in the options.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function asPlayer(method, path, options) {
  const token = options?.token ?? currentPlayer()?.token;
  if (!token) throw new ApiError(lapsedPlayer() ? LAPSED : SIGNED_OUT);
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    noteLapsed(token);
    throw new ApiError(LAPSED);
  }
}

/**
 * Reads with the player's token if there is a working one, since some things are private.
 * @param {string} path
 * @param {Query} [query]
 */
export async function read(path, query) {
  try {
    return await asPlayer("GET", path, { query });
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    return request("GET", path, { query });
  }
}

/** Fetches the player's record, and with it a name that was changed elsewhere. */
export async function refreshPlayer() {
  return keepName(await asPlayer("GET", "/me"));
}

/**
 * Learns of a rename or a revocation elsewhere, and never fails. A read of a game cannot tell of
 * a revocation: it ignores a bad token, so a private game is just not found.
 */
export async function checkPlayer() {
  if (currentPlayer()) await refreshPlayer().catch(() => {});
}

/**
 * @param {Player} player The one on the screen, whom another tab may have replaced since.
 * @param {string} name
 */
export async function rename({ token }, name) {
  keepName(await asPlayer("PATCH", "/me", { body: { name }, token, repeatable: true }));
}

/** @param {string} [name] The server makes one up for a guest. */
export function signUp(name) {
  signingUp ??= createPlayer({ name })
    .then((player) => {
      // A late answer must not replace someone who has signed in meanwhile.
      if (!currentPlayer()) setPlayer(player);
    })
    .finally(() => (signingUp = undefined));
  return signingUp;
}

/**
 * Becomes a new guest who has joined a contest. If they cannot join, nobody is signed up.
 * @param {string} contest
 * @param {string} [code]
 */
export async function signUpAndJoin(contest, code) {
  signIn(await createPlayer({ contest, code }));
}

/**
 * The token is made here and kept until the answer comes. If that is lost, asking again, even
 * after a reload, gives the same player rather than "that name is taken" or "that code is used".
 * @param {{name?: string, contest?: string, code?: string}} details
 * @returns {Promise<Player>}
 */
async function createPlayer(details) {
  const unanswered = load(SIGN_UP_KEY);
  const repeating = unanswered !== undefined && unanswered.name === details.name;
  const token = repeating ? unanswered.token : randomToken();
  save(SIGN_UP_KEY, { name: details.name, token });
  return request("POST", "/players", { body: { ...details, token }, repeatable: true }).catch((error) => {
    if (hasCode(error, "invalid_request", "name_taken")) save(SIGN_UP_KEY, undefined);
    // The server repeats a sign-up for a day only, but the token still works.
    if (!repeating || !hasCode(error, "invalid_request")) throw error;
    return ownerOf(token).catch(() => Promise.reject(error));
  });
}

/** @param {string} pasted May have come with spaces, quotes or the header's "Bearer". */
export function bareToken(pasted) {
  return pasted.replace(/^[\s"']*(bearer\s+)?|[\s"']*$/gi, "");
}

/**
 * Asks the server whose token this is.
 * @param {string} pasted
 * @returns {Promise<Player & {scopes?: string[], expires_at?: string}>}
 */
export async function ownerOf(pasted) {
  const token = bareToken(pasted);
  if (!/^[!-~]+$/.test(token)) throw new Error("That is not a token: it has spaces or unusual characters.");
  try {
    return { ...(await request("GET", "/me", { token })), token };
  } catch (error) {
    throw hasCode(error, "unauthenticated") ? new Error("That token is mistyped, revoked, or from another server.") : error;
  }
}

/** @param {Player} player Replaces the current one, who is kept, since this browser may have their only token. */
export function signIn(player) {
  save(OTHERS_KEY, [currentPlayer(), ...otherPlayers()].filter((other) => other && other.id !== player.id));
  setPlayer(player);
}

/** @param {Player} player Joins the other players, unless this browser has them already. */
export function remember(player) {
  if (![currentPlayer(), ...otherPlayers()].some((known) => known?.id === player.id)) save(OTHERS_KEY, [player, ...otherPlayers()]);
}

/** @param {Player} player One of the other players. */
export function forget({ id }) {
  save(OTHERS_KEY, otherPlayers().filter((other) => other.id !== id));
  changes.dispatchEvent(new Event("change"));
}

export function signOut() {
  setPlayer(undefined);
}

/** @param {Profile} profile */
function keepName(profile) {
  const player = currentPlayer();
  if (player?.id === profile.id && player.name !== profile.name) setPlayer({ ...player, name: profile.name });
  return profile;
}
