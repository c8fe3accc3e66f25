// Changing who the player is, which is never done without asking.

/** @import {Player} from "../api/session.js" */
import { hasCode } from "../api/http.js";
import { currentPlayer, lapsedPlayer, ownerOf, signIn, signUp } from "../api/session.js";
import { button, fieldForm, openDialog } from "./controls.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/**
 * Runs something that needs a player. A newcomer becomes a guest. Someone whose token has
 * stopped working chooses who to be, and if they cancel this throws an AbortError.
 * @template T
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export async function withPlayer(action) {
  const lapsed = lapsedPlayer();
  if (lapsed) await chooseWhoToBe(lapsed.name);
  else if (!currentPlayer()) await signUp();
  try {
    return await action();
  } catch (error) {
    if (!hasCode(error, "unauthenticated") || !lapsedPlayer()) throw error;
    return withPlayer(action);
  }
}

/** @param {string} name */
export function lapseNote(name) {
  return `The token that this browser had for ${name} no longer works. It was revoked, or the account was deleted.`;
}

/** @param {string} name */
async function chooseWhoToBe(name) {
  const dialog = openDialog("You are signed out", {}, h("p", {}, lapseNote(name)),
    tokenForm(() => dialog.close()),
    h("div", { class: "actions" },
      button("Cancel", () => dialog.close()),
      button("Play as a new guest", () => signUp().then(() => dialog.close()))));
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (!currentPlayer()) throw new DOMException("Nobody signed in.", "AbortError");
}

/**
 * Signs in with a pasted token, once the server has confirmed it.
 * @param {() => void} [onSignedIn]
 */
export function tokenForm(onSignedIn) {
  return fieldForm({ label: "Paste a token", submit: "Sign in" }, async (token) => {
    switchTo(await ownerOf(token));
    onSignedIn?.();
  });
}

/** @param {Player} player */
export function switchTo(player) {
  signIn(player);
  toast(`Signed in as ${player.name}.`);
}
