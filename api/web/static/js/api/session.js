// Who is playing in this browser.

/** @import {Options} from "./http.js" */
/** @import {Profile} from "./types.js" */
import { lasts, load, save } from "../storage.js";
import { ApiError, hasCode, request } from "./http.js";

/** @typedef {{id: string, name: string, token: string}} Player */

const KEY = "ants.player";
const SIGNED_OUT = {
  code: "unauthenticated",
  detail: "This browser's token no longer works. Paste another under Account, or start a game as a new guest.",
};
const changes = new EventTarget();

/** @type {Promise<void> | undefined} */
let signingUp;

/** @returns {Player | undefined} */
export function currentPlayer() {
  const player = load(KEY);
  return typeof player?.token === "string" ? player : undefined;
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
  addEventListener("storage", listener, { signal });
}

/** @param {Player} [player] */
function setPlayer(player) {
  save(KEY, player && { id: player.id, name: player.name, token: player.token });
  changes.dispatchEvent(new Event("change"));
}

/**
 * Calls the API as the current player, who is forgotten if the token has been revoked.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function asPlayer(method, path, options) {
  const token = currentPlayer()?.token;
  if (!token) throw new ApiError(SIGNED_OUT);
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    if (currentPlayer()?.token === token) setPlayer(undefined);
    throw new ApiError(SIGNED_OUT);
  }
}

/**
 * Like asPlayer, but signs up a guest when there is no working token.
 * @type {typeof asPlayer}
 */
export async function asPlayerOrGuest(method, path, options) {
  try {
    return await asPlayer(method, path, options);
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
  }
  signingUp ??= request("POST", "/players").then(setPlayer).finally(() => (signingUp = undefined));
  await signingUp;
  return asPlayer(method, path, options);
}

/** Fetches the player's record, and with it a name that was changed elsewhere. */
export async function refreshPlayer() {
  return keepName(await asPlayer("GET", "/me"));
}

/** @param {string} name */
export async function chooseName(name) {
  if (currentPlayer()) keepName(await asPlayer("PATCH", "/me", { body: { name } }));
  else setPlayer(await request("POST", "/players", { body: { name } }));
}

/**
 * Signs in with a token, once the server has confirmed it.
 * @param {string} pasted
 */
export async function useToken(pasted) {
  const token = pasted.trim().replace(/^bearer\s+/i, "");
  if (!/^[!-~]+$/.test(token)) throw new Error("That is not a token: it has spaces or unusual characters.");
  setPlayer({ ...(await request("GET", "/me", { token })), token });
}

/** @param {Profile} profile */
function keepName(profile) {
  const player = currentPlayer();
  if (player?.id === profile.id && player.name !== profile.name) setPlayer({ ...player, name: profile.name });
  return profile;
}
