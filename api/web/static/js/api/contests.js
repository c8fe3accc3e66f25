// The routes of contests, and the parts of their responses that the pages read.

/** @import {Query} from "./http.js" */
/** @import {List, Update} from "./types.js" */
import { segment } from "./http.js";
import { asPlayer, read } from "./session.js";

/**
 * @typedef {object} Contest
 * @property {string} id
 * @property {string} [title]
 * @property {string} [description]
 * @property {string} [organizer]
 * @property {string} [organizer_id]
 * @property {string} scenario
 * @property {number} rounds
 * @property {number} attempts
 * @property {string} opens_at
 * @property {string} closes_at
 * @property {string} access
 * @property {string} seeds
 * @property {string} standings
 * @property {string} status
 * @property {number} entrant_count
 * @property {string} secret_sha256
 * @property {string} [secret]
 * @property {Progress} [me]
 */

/**
 * @typedef {object} Standing
 * @property {number} [rank]
 * @property {string} entrant
 * @property {string} [key]
 * @property {string} [player]
 * @property {number} score
 * @property {number} mean_score
 * @property {number} wins
 * @property {number} rounds_finished
 * @property {number} [attempt]
 * @property {number} attempts_used
 * @property {boolean} [disqualified]
 */

/** @typedef {{attempt: number, score: number, wins: number, rounds_finished: number}} Attempt */
/** @typedef {Standing & {closes_at: string, attempts: Attempt[]}} Progress */
/** @typedef {{id: string, key?: string, player?: string, joined?: boolean, closes_at?: string, disqualified?: boolean}} Entrant */
/** @typedef {{id: string, key?: string, code?: string}} IssuedCode */
/** @typedef {{attempt: number, round: number, game?: string, finished: boolean, won: boolean, score: number}} Round */

/** @param {string} id */
const path = (id) => `/contests/${segment(id)}`;

/** @type {(method: string, path: string, body?: object) => Promise<any>} Each of these writes is safe to send twice. */
const write = (method, path, body) => asPlayer(method, path, { body, repeatable: true });

/** @type {(query: Query) => Promise<List<Contest>>} */
export const listContests = (query) => read("/contests", query);

/** @type {(id: string) => Promise<Contest>} */
export const getContest = (id) => read(path(id));

/** @type {(settings: object) => Promise<Contest>} */
export const createContest = (settings) => write("POST", "/contests", settings);

/** @type {(id: string, change: {title?: string, description?: string, closes_at?: string}) => Promise<Contest>} */
export const updateContest = (id, change) => write("PATCH", path(id), change);

/** @type {(id: string) => Promise<void>} */
export const deleteContest = (id) => write("DELETE", path(id));

/** @type {(id: string, keys: string[]) => Promise<List<IssuedCode>>} */
export const addEntrants = (id, keys) => write("POST", `${path(id)}/entrants`, { keys });

/** @type {(id: string, query: Query) => Promise<List<Entrant>>} */
export const listEntrants = (id, query) => asPlayer("GET", `${path(id)}/entrants`, { query });

/** @type {(id: string, entrant: string, change: {disqualified?: boolean, closes_at?: string}) => Promise<Entrant>} */
export const updateEntrant = (id, entrant, change) => write("PATCH", `${path(id)}/entrants/${entrant}`, change);

/** @type {(id: string, entrant: string) => Promise<void>} */
export const removeEntrant = (id, entrant) => write("DELETE", `${path(id)}/entrants/${entrant}`);

/** @type {(id: string, entrant: string) => Promise<IssuedCode & {code: string}>} */
export const reissueCode = (id, entrant) => write("POST", `${path(id)}/entrants/${entrant}/code`);

/** @type {(id: string, code?: string) => Promise<Contest>} */
export const joinContest = (id, code) => write("POST", `${path(id)}/join`, { code });

/** @type {(id: string, choice: {attempt?: number, round?: number}) => Promise<Update>} */
export const startRound = (id, choice) => write("POST", `${path(id)}/games`, choice);

/** @type {(id: string, query: Query) => Promise<List<Standing>>} */
export const getStandings = (id, query) => read(`${path(id)}/standings`, query);

/** @type {(id: string, entrant: string, query: Query) => Promise<List<Round>>} */
export const listRounds = (id, entrant, query) => read(`${path(id)}/entrants/${entrant}/rounds`, query);

/**
 * Reads a list to its end, or until it has so many items.
 * @template T
 * @param {(query: Query) => Promise<List<T>>} fetchPage
 * @param {number} [most]
 */
export async function readAll(fetchPage, most = Infinity) {
  const items = [];
  for (let cursor; ;) {
    /** @type {List<T>} */
    const page = await fetchPage({ limit: 200, cursor });
    items.push(...page.items);
    cursor = page.next_cursor;
    if (!cursor || items.length >= most) return items;
  }
}

/**
 * A plain link could not carry the token, without which the file has no keys.
 * @param {string} id
 * @param {boolean} raw
 * @returns {Promise<Blob>}
 */
export function standingsFile(id, raw) {
  return asPlayer("GET", `${path(id)}/standings`, { query: { format: "csv", raw, bom: !raw }, accept: "text/csv" });
}
