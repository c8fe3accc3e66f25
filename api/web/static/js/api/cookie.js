// Safari erases script storage after a week without a visit, so the server keeps a spare copy of the player's token in a cookie.

import { load, save } from "../storage.js";
import { SIGN_IN } from "./account.js";
import { hasCode, request } from "./http.js";
import { currentPlayer, onPlayerChange, signIn } from "./session.js";

const PATH = `${SIGN_IN}/cookie`;
/** Is erased with the player, which tells that from signing out. */
const READ_KEY = "ants.cookie-read";
/** Elsewhere a cookie would also reach the host's other sites. */
const hasHostToItself = location.protocol === "https:" && location.port === "" && location.pathname === "/";

let latest = Promise.resolve();

/** Brings back a player whom the browser has forgotten, and from then on keeps the cookie up to date. It never fails. */
export async function startCookie() {
  if (!hasHostToItself) return;
  await restore().catch(() => {});
  onPlayerChange(updateCookie);
  updateCookie();
}

/** Resolves once the cookie has the present player, or none. A failure is made good at the next change or visit. */
export function updateCookie() {
  if (hasHostToItself) latest = latest.then(restore).then(write).catch(() => {});
  return latest;
}

function write() {
  const token = currentPlayer()?.token;
  return request(token ? "POST" : "DELETE", PATH, { token, repeatable: true });
}

/** Must succeed before any write, which might replace the only copy of a token. */
async function restore() {
  if (load(READ_KEY)) return;
  const token = (await request("POST", PATH, { repeatable: true }))?.token;
  const owner = token && await request("GET", "/me", { token }).catch((error) => {
    if (!hasCode(error, "unauthenticated")) throw error;
  });
  save(READ_KEY, true);
  if (!owner) return;
  const present = currentPlayer();
  signIn({ ...owner, token });
  if (present) signIn(present);
}
