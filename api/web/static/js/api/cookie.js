// Safari erases script storage after a week without a press, so the server keeps a spare copy of the players' tokens in a cookie.

/** @import {Player} from "./session.js" */
import { hasCode } from "../client/errors.js";
import { load, save } from "../storage.js";
import { SIGN_IN } from "./account.js";
import { request } from "./http.js";
import { currentPlayer, onPlayerChange, otherPlayers, remember, signIn } from "./session.js";

const MOST_OTHERS = 50;
const PATH = `${SIGN_IN}/cookie`;
/** Is erased with the player, which tells that from signing out. */
const READ_KEY = "ants.cookie-read";
/** Elsewhere a cookie would also reach the host's other sites. */
const hasHostToItself = location.protocol === "https:" && location.port === "" && location.pathname === "/";

let latest = Promise.resolve(true);

/** Brings back the players whom the browser has forgotten, and from then on keeps the cookie up to date. It never fails. */
export async function startCookie() {
  if (!hasHostToItself) return;
  await restore().catch(() => {});
  onPlayerChange(updateCookie);
  updateCookie();
}

/** Resolves to whether the cookie now has this browser's players. A failure is made good at the next change or visit. */
export function updateCookie() {
  if (hasHostToItself) latest = latest.then(restore).then(write).then(() => true, () => false);
  return latest;
}

function write() {
  const tokens = [currentPlayer(), ...otherPlayers().slice(0, MOST_OTHERS)].map((player) => player?.token ?? "");
  return request("PUT", PATH, { body: { tokens }, repeatable: true });
}

/** Must succeed before any write, which might replace the only copy of a token. */
async function restore() {
  if (load(READ_KEY)) return;
  /** @type {string[]} */
  const tokens = (await request("POST", PATH, { repeatable: true }))?.tokens ?? [];
  const kept = await Promise.all(tokens.map(playerWith));
  save(READ_KEY, true);
  if (kept[0] && !currentPlayer()) signIn(kept[0]);
  for (const player of kept.reverse()) if (player) remember(player);
}

/**
 * @param {string} token
 * @returns {Promise<Player | undefined>} Nobody, if the token no longer works.
 */
async function playerWith(token) {
  const owner = token && await request("GET", "/me", { token }).catch((error) => {
    if (!hasCode(error, "unauthenticated")) throw error;
  });
  return owner ? { id: owner.id, name: owner.name, token } : undefined;
}
