// The routes that the game uses, apart from those of the account in session.js.

/** @import {Options, Query} from "./http.js" */
/** @import {Distribution, Entry, Game, GameEvent, List, Move, NewGame, Profile, Scenario, Summary, Update} from "./types.js" */
import { segment } from "./http.js";
import { asPlayer, read } from "./session.js";

/** @type {(query: Query) => Promise<List<Scenario & {id: string}>>} */
export const listScenarios = (query) => read("/scenarios", query);

/** @type {(id: string) => Promise<Scenario & {id: string}>} */
export const getScenario = (id) => read(`/scenarios/${segment(id)}`);

/** @type {(query: Query) => Promise<List<Summary>>} */
export const listGames = (query) => read("/games", query);

/** @type {(id: string, query?: {turn?: number}) => Promise<Game>} */
export const getGame = (id, query) => read(`/games/${segment(id)}`, query);

/** @type {(id: string) => Promise<Scenario>} */
export const getGameScenario = (id) => read(`/games/${segment(id)}/scenario`);

/** @type {(id: string) => Promise<List<Move>>} */
export const listLegalMoves = (id) => read(`/games/${id}/legal-moves`);

/** @type {(scenario: string, query: Query) => Promise<List<Entry> & {player_count: number}>} */
export const getLeaderboard = (scenario, query) => read(`/leaderboards/${segment(scenario)}`, query);

/** @type {(scenario: string, query: Query) => Promise<Distribution>} */
export const getDistribution = (scenario, query) => read(`/leaderboards/${segment(scenario)}/distribution`, query);

/** @type {(scenario: string, query: Query) => Promise<List<Entry>>} */
export const listWinners = (scenario, query) => read(`/leaderboards/${segment(scenario)}/winners`, query);

/** @type {(scenario: string, player: string, query: Query) => Promise<List<Entry>>} */
export const listHistory = (scenario, player, query) => read(`/leaderboards/${segment(scenario)}/players/${segment(player)}/history`, query);

/** @type {(player: string) => Promise<Profile>} */
export const getPlayer = (player) => read(`/players/${segment(player)}`);

/** @type {(scenario: string, player: string) => Promise<Entry>} */
export const getEntry = (scenario, player) => read(`/leaderboards/${segment(scenario)}/players/${segment(player)}`);

/** @type {(player: string, query: Query) => Promise<List<Entry>>} */
export const listEntries = (player, query) => read(`/players/${segment(player)}/entries`, query);

/** @type {(body: NewGame) => Promise<Update>} */
export const createGame = (body) => asPlayer("POST", "/games", { body, keyed: true });

/** @type {(id: string) => Promise<object>} */
export const getReplay = (id) => read(`/games/${id}/replay`);

/** @type {(file: Blob) => Promise<Update>} */
export const importReplay = (file) => asPlayer("POST", "/replays", { body: file, keyed: true });

/** @type {(id: string) => Promise<void>} */
export const deleteGame = (id) => asPlayer("DELETE", `/games/${id}`, { repeatable: true });

/** @type {(id: string, version: number) => Promise<Update>} */
export const forkGame = (id, version) => asPlayer("POST", `/games/${id}/forks`, { body: { version }, keyed: true });

/** @type {(id: string, body: {moves?: Move[], count: number, turn: number}, options: Options) => Promise<Update>} */
export const playTurn = (id, body, options) => asPlayer("POST", `/games/${id}/turns`, { ...options, body, keyed: true });

/** @type {(id: string, options: Options) => Promise<Update>} */
export const resignGame = (id, options) => asPlayer("POST", `/games/${id}/resign`, { ...options, keyed: true });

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
    const page = await read(`/games/${id}/events`, { after, limit: Math.min(to - after, 200) });
    if (page.items.length === 0) break;
    events.push(...page.items);
  }
  return events;
}
