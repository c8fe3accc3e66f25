/** @import {Client, Game, Scenario} from "../../ants.js" */
/** @import {Root} from "../ui/dom.js" */

/**
 * Where a game is shown: a page of the web game, or an <ants-game> on someone else's.
 * @typedef {object} Venue
 * @property {Client} client
 * @property {Root} root Takes the game's keys, dialogs and messages.
 * @property {AbortSignal} signal Aborts when the game leaves the screen.
 * @property {(scenario: Scenario) => HTMLElement} heading
 * @property {(game: Game) => boolean} owns Whether the visitor may move in it.
 * @property {<T>(action: () => Promise<T>) => Promise<T>} withPlayer Runs something that needs a player, whom it first finds.
 * @property {() => Promise<void>} [checkPlayer] Is called when a refusal may mean that the token has stopped working.
 * @property {(game?: Game) => void} [noteUnanswered] Is given the game as a move is sent, and nothing once it is answered.
 */

export {};
