// The SDK's client as this browser's player, and the routes that it has no method for.

/** @import {Entry, List, Player, Query, RequestOptions, Update} from "../../ants.js" */
import { Client } from "../client/client.js";
import { segment } from "../client/http.js";
import { server } from "./http.js";
import { asPlayer, currentPlayer, read } from "./session.js";

/** @typedef {{period: string, player_count: number, items: {min_score: number, max_score: number, players: number}[]}} Distribution */

class PlayersClient extends Client {
  get token() {
    return currentPlayer()?.token;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} [options]
   */
  request(method, path, options) {
    return method === "GET" ? read(path, options?.query) : asPlayer(method, path, options);
  }
}

export const client = new PlayersClient({ url: server.url });
export const { createGame, forkGame, getEntry, getGame, getGameScenario, getLeaderboard, getScenario, listGames, listScenarios } = client;

/** @param {string} time */
export const millisecondsUntil = (time) => client.millisecondsUntil(time);

/** @type {(scenario: string, query: Query) => Promise<Distribution>} */
export const getDistribution = (scenario, query) => read(`/leaderboards/${segment(scenario)}/distribution`, query);

/** @type {(scenario: string, query: Query) => Promise<List<Entry>>} */
export const listWinners = (scenario, query) => read(`/leaderboards/${segment(scenario)}/winners`, query);

/** @type {(scenario: string, player: string, query: Query) => Promise<List<Entry>>} */
export const listHistory = (scenario, player, query) => read(`/leaderboards/${segment(scenario)}/players/${segment(player)}/history`, query);

/** @type {(player: string) => Promise<Player>} */
export const getPlayer = (player) => read(`/players/${segment(player)}`);

/** @type {(player: string, query: Query) => Promise<List<Entry>>} */
export const listEntries = (player, query) => read(`/players/${segment(player)}/entries`, query);

/** @type {(id: string) => Promise<object>} */
export const getReplay = (id) => read(`/games/${id}/replay`);

/** @type {(file: Blob) => Promise<Update>} */
export const importReplay = (file) => asPlayer("POST", "/replays", { body: file, keyed: true });

/** @type {(id: string) => Promise<void>} */
export const deleteGame = (id) => asPlayer("DELETE", `/games/${id}`, { repeatable: true });
