/** @import {Player} from "../api/session.js" */
import { revokeToken } from "../api/account.js";
import { updateCookie } from "../api/cookie.js";
import { currentPlayer, otherPlayers, refreshPlayer, signOut } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { ask } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { signInAfreshNextTime } from "./provider.js";

const LONGEST_CHECK_MS = 3000;
const REVOKE_NOTE = "This browser's token will be revoked, and so will any copy of it. Sign in again to come back.";

/** @param {string} name */
export const forgetNote = (name) => `This browser will forget ${name}, who can only come back with a copy of their token.`;

/**
 * Gives a fallback if a check takes so long that the visitor would wonder.
 * @template T
 * @param {Promise<T>} check
 * @param {T} fallback
 * @returns {Promise<T>}
 */
export function briefly(check, fallback) {
  return Promise.race([check, new Promise((resolve) => setTimeout(resolve, LONGEST_CHECK_MS, fallback))]);
}

/**
 * The token is revoked only for a player who can sign in again. Anyone else's way back is a copy of it.
 * @param {Player} player
 */
export async function leave(player) {
  const canReturn = await briefly(refreshPlayer().then(({ sign_in }) => sign_in !== undefined, () => false), false);
  const others = otherPlayers().map(({ name }) => name).join(", ");
  const text = (canReturn ? REVOKE_NOTE : forgetNote(player.name)) + (others && ` Anyone here can still switch to ${others}, until you choose Forget.`);
  if (!await ask({ title: "Sign out?", text, yes: "Sign out" }) || currentPlayer()?.id !== player.id) return;
  signOut();
  signInAfreshNextTime();
  const isCookieClear = await updateCookie();
  if (!canReturn && !isCookieClear) throw new Error("The server cannot be reached, so a cookie here still has your token. Reload this page once it is back.");
  if (!canReturn) return toast("Signed out.");
  await revokeToken(player, "current").catch((error) => {
    if (!hasCode(error, "unauthenticated")) throw new Error("You are signed out here, but the token was not revoked. Sign in elsewhere and revoke it under Account.");
  });
  toast("Signed out. On a shared computer, sign out of your provider too.");
}
