/** @import {Venue} from "../game/venue.js" */
import { client } from "../api/client.js";
import { checkPlayer, currentPlayer } from "../api/session.js";
import { h } from "../ui/dom.js";
import { withPlayer } from "../ui/sign-in.js";
import { scenarioName } from "../ui/words.js";
import { noteUnanswered } from "./unanswered.js";

/**
 * @param {AbortSignal} signal
 * @returns {Venue}
 */
export function siteVenue(signal) {
  return {
    client, signal, withPlayer, checkPlayer, noteUnanswered,
    root: document,
    owns: (game) => game.player_id === currentPlayer()?.id,
    heading: (scenario) => h("h1", {}, scenario.id ? h("a", { href: `#/scenarios/${scenario.id}` }, scenarioName(scenario)) : scenarioName(scenario)),
  };
}
