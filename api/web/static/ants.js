// The SDK, which ants.d.ts describes.

import { Client } from "./js/client/client.js";
import { ApiError } from "./js/client/errors.js";
import { fold } from "./js/client/fold.js";
import { GameElement } from "./js/elements/game.js";
import { LeaderboardElement } from "./js/elements/leaderboard.js";
import { relaySignIn } from "./js/elements/popup.js";

// Node and workers have no elements, and a page may load this module twice, from two addresses.
if (globalThis.customElements && !customElements.get("ants-game")) {
  relaySignIn();
  GameElement.define("ants-game");
  LeaderboardElement.define("ants-leaderboard");
}

export { ApiError, Client, fold };
