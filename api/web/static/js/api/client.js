// The routes that the game uses, apart from those of the account in session.js.

/** @import {Entry, Game, GameEvent, List, Move, NewGame, Scenario, Summary, Update} from "./types.js" */
import { request } from "./http.js";
import { asPlayer, asPlayerOrGuest } from "./session.js";

const escape = encodeURIComponent;

/** @type {(query: {cursor?: string, limit?: number}) => Promise<List<Scenario & {id: string}>>} */
export const listScenarios = (query) => request("GET", "/scenarios", { query });

/** @type {(id: string) => Promise<Scenario & {id: string}>} */
export const getScenario = (id) => request("GET", `/scenarios/${escape(id)}`);

/** @type {(query: {player?: string, status?: string, cursor?: string, limit?: number}) => Promise<List<Summary>>} */
export const listGames = (query) => request("GET", "/games", { query });

/** @type {(id: string, query?: {turn?: number}) => Promise<Game>} */
export const getGame = (id, query) => request("GET", `/games/${escape(id)}`, { query });

/** @type {(id: string) => Promise<Scenario>} */
export const getGameScenario = (id) => request("GET", `/games/${escape(id)}/scenario`);

/** @type {(id: string) => Promise<List<Move>>} */
export const listLegalMoves = (id) => request("GET", `/games/${id}/legal-moves`);

/** @type {(scenario: string, query: {period?: string, cursor?: string, limit?: number}) => Promise<List<Entry> & {player_count: number}>} */
export const getLeaderboard = (scenario, query) => request("GET", `/leaderboards/${escape(scenario)}`, { query });

/** @type {(scenario: string, player: string) => Promise<Entry>} */
export const getEntry = (scenario, player) => request("GET", `/leaderboards/${escape(scenario)}/players/${escape(player)}`);

/** @type {(body: NewGame) => Promise<Update>} */
export const createGame = (body) => asPlayerOrGuest("POST", "/games", { body, keyed: true });

/** @type {(id: string, version: number) => Promise<Update>} */
export const forkGame = (id, version) => asPlayerOrGuest("POST", `/games/${id}/forks`, { body: { version }, keyed: true });

/** @type {(id: string, body: {moves?: Move[], count: number, turn: number}) => Promise<Update>} */
export const playTurn = (id, body) => asPlayer("POST", `/games/${id}/turns`, { body, keyed: true });

/** @type {(id: string) => Promise<Update>} */
export const resignGame = (id) => asPlayer("POST", `/games/${id}/resign`, { keyed: true });

/**
 * The events that lead from one version of a game to a later one.
 * @param {string} id
 * @param {number} from
 * @param {number} to
 */
export async function eventsBetween(id, from, to) {
  /** @type {GameEvent[]} */
  const events = [];
  for (let after = from; after < to; after = from + events.length) {
    const page = await request("GET", `/games/${id}/events`, { query: { after, limit: Math.min(to - after, 200) } });
    if (page.items.length === 0) break;
    events.push(...page.items);
  }
  return events;
}
