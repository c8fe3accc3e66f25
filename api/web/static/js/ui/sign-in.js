// Changing who the player is, which is never done without asking.

/** @import {Player} from "../api/session.js" */
import { ifProvider, signInButtons } from "../account/provider.js";
import { isLimited } from "../account/scopes.js";
import { currentPlayer, lapsedPlayer, otherPlayers, ownerOf, signIn, signUp } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { button, fieldForm, openDialog } from "./controls.js";
import { h } from "./dom.js";
import { explain, toast } from "./toast.js";

/**
 * Runs something that needs a player. A newcomer becomes a guest. Someone whose token has stopped
 * working, or who may not sign up, chooses who to be, and if they cancel this throws an AbortError.
 * @template T
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export async function withPlayer(action) {
  const lapsed = lapsedPlayer();
  if (lapsed) await chooseWhoToBe("You are signed out", lapseNote(lapsed.name), true);
  else if (!currentPlayer()) await becomeGuest();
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

function becomeGuest() {
  return signUp().catch((error) => {
    if (!hasCode(error, "sign_up_closed")) throw error;
    return chooseWhoToBe("Sign in to play", explain(error), false);
  });
}

/**
 * @param {string} title
 * @param {string} reason
 * @param {boolean} offerGuest
 */
async function chooseWhoToBe(title, reason, offerGuest) {
  const dialog = openDialog(title, {}, h("p", {}, reason),
    ifProvider(h("div"), (provider) => [signInButtons(provider)]),
    tokenForm(() => dialog.close()),
    h("div", { class: "actions" },
      button("Cancel", () => dialog.close()),
      offerGuest && button("Play as a new guest", () => signUp().then(() => dialog.close()))));
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (!currentPlayer()) throw new DOMException("Nobody signed in.", "AbortError");
}

/**
 * Signs in with a pasted token, once the server has confirmed it.
 * @param {() => void} [onSignedIn]
 */
export function tokenForm(onSignedIn) {
  return fieldForm({ label: "Paste a token", submit: "Sign in" }, async (token) => {
    const owner = await ownerOf(token);
    // The token that it would replace may be the only way into the account.
    if (isLimited(owner) && [currentPlayer(), ...otherPlayers()].some((known) => known?.id === owner.id)) {
      throw new Error(`That is a limited token for ${owner.name}, whom this browser already has. To use it here, first sign out or forget them.`);
    }
    switchTo(owner);
    onSignedIn?.();
  });
}

/** @param {Player} player */
export function switchTo(player) {
  signIn(player);
  toast(`Signed in as ${player.name}.`);
}

/** A button for each of this browser's other players, if it has any. */
export function switchButtons() {
  const others = otherPlayers();
  return others.length > 0 && h("div", { class: "actions" }, ...others.map((other) => button(`Switch to ${other.name}`, () => switchTo(other))));
}
