/** @import {NewGame} from "../api/types.js" */
import { createGame } from "../api/client.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

// The original game's clock.
const TURN_SECONDS = 3;

/** @param {NewGame} options */
export async function startGame(options) {
  const game = await createGame(options);
  location.hash = `#/games/${game.id}`;
}

/** @param {string} scenario */
export function playButtons(scenario) {
  return h("div", { class: "actions" },
    button("Play", () => startGame({ scenario }), "primary"),
    button(`Play at ${TURN_SECONDS} s a turn`, () => startGame({ scenario, turn_seconds: TURN_SECONDS })));
}
