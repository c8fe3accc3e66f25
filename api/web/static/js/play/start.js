/** @import {NewGame, Update} from "../../ants.js" */
import { createGame } from "../api/client.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { withPlayer } from "../ui/sign-in.js";

// The original game's clock.
const TURN_SECONDS = 3;

/**
 * Makes a game as the player and goes to it, unless the visitor has gone elsewhere meanwhile.
 * @param {() => Promise<Update>} create
 * @param {string} [view] What follows the game's address.
 */
export async function openNewGame(create, view = "") {
  const page = document.querySelector("main > *");
  const game = await withPlayer(create);
  if (page?.isConnected) location.hash = `#/games/${game.id}${view}`;
}

/** @param {NewGame} options */
export function startGame(options) {
  return openNewGame(() => createGame(options));
}

/** @param {string} scenario */
export function playButtons(scenario) {
  return h("div", { class: "actions" },
    button("Play", () => startGame({ scenario }), "primary"),
    button(`Play at ${TURN_SECONDS} s a turn`, () => startGame({ scenario, turn_seconds: TURN_SECONDS })));
}
