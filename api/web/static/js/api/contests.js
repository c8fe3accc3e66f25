// The routes of contests, and the parts of their responses that the pages read.

/** @import {List, Query, Update} from "../../ants.js" */
import { segment } from "../client/http.js";
import { asPlayer, read } from "./session.js";

/**
 * @typedef {object} Contest
 * @property {string} id
 * @property {string} [title]
 * @property {string} [description]
 * @property {string} [organizer]
 * @property {string} [role] The reader's, if they are staff.
 * @property {string} scenario
 * @property {number} rounds
 * @property {number} attempts
 * @property {string} opens_at
 * @property {string} closes_at
 * @property {string} access
 * @property {string} seeds
 * @property {string} standings
 * @property {string} visibility
 * @property {string} status
 * @property {boolean} [started] Staff are told whether a round has been started, which fixes the rules.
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

/**
 * @typedef {object} Entrant
 * @property {string} id
 * @property {string} [key]
 * @property {string} [code] While it is unused.
 * @property {string} [player]
 * @property {boolean} [joined]
 * @property {string} [closes_at] Their extension, while it is later than the contest's deadline.
 * @property {string} [extended_to] Their extension, even if it is not.
 * @property {boolean} [deadline_passed]
 * @property {boolean} [disqualified]
 * @property {number} attempts_used
 * @property {number} [extra_attempts]
 * @property {number[]} [voided_attempts]
 */

/** @typedef {{attempt: number, score: number, wins: number, rounds_finished: number, voided?: boolean}} Attempt */
/** @typedef {Standing & {closes_at: string, attempts: Attempt[], attempts_allowed: number, voided_attempts?: number[], streak?: number}} Progress */
/** @typedef {{attempt: number, round: number, game?: string, finished: boolean, cut_off?: boolean, won: boolean, score: number}} Round */
/** @typedef {{line: number, reason: string, text?: string}} SkippedRow */
/** @typedef {{items: {key: string, deadline_passed?: boolean}[], existing: number, skipped: SkippedRow[], skipped_count: number}} RosterReport */
/** @typedef {{player: string, player_id: string, role: string}} StaffMember */
/** @typedef {{at: string, player?: string, action: string, entrant?: string, key?: string, from?: string, to?: string}} LogEntry */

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

/** @type {(id: string, change: Partial<Contest>) => Promise<Contest>} */
export const updateContest = (id, change) => write("PATCH", path(id), change);

/** @type {(id: string) => Promise<void>} */
export const deleteContest = (id) => write("DELETE", path(id));

/** @type {(id: string) => Promise<Contest>} */
export const closeContest = (id) => write("POST", `${path(id)}/close`);

/** @type {(id: string, table: Blob, query: Query) => Promise<RosterReport>} */
export const addRoster = (id, table, query) => asPlayer("POST", `${path(id)}/roster`, { body: table, query, repeatable: true });

/** @type {(id: string, query: Query) => Promise<List<Entrant>>} */
export const listEntrants = (id, query) => asPlayer("GET", `${path(id)}/entrants`, { query });

/** @type {(id: string, entrant: string, change: Partial<Entrant>) => Promise<Entrant>} */
export const updateEntrant = (id, entrant, change) => write("PATCH", `${path(id)}/entrants/${entrant}`, change);

/** @type {(id: string, entrant: string) => Promise<void>} */
export const removeEntrant = (id, entrant) => write("DELETE", `${path(id)}/entrants/${entrant}`);

/** @type {(id: string, entrant: string) => Promise<{code: string}>} */
export const reissueCode = (id, entrant) => write("POST", `${path(id)}/entrants/${entrant}/code`);

/** @type {(id: string, code?: string) => Promise<Contest>} */
export const joinContest = (id, code) => write("POST", `${path(id)}/join`, { code });

/** @type {(id: string, choice: {attempt?: number, round?: number}) => Promise<Update>} */
export const startRound = (id, choice) => write("POST", `${path(id)}/games`, choice);

/** @type {(id: string, query: Query) => Promise<List<Standing>>} */
export const getStandings = (id, query) => read(`${path(id)}/standings`, query);

/** @type {(id: string, entrant: string, query: Query) => Promise<List<Round>>} */
export const listRounds = (id, entrant, query) => read(`${path(id)}/entrants/${entrant}/rounds`, query);

/** @type {(id: string) => Promise<List<StaffMember>>} */
export const listStaff = (id) => asPlayer("GET", `${path(id)}/staff`);

/** @type {(id: string, player: string) => Promise<StaffMember>} */
export const addAssistant = (id, player) => write("PUT", `${path(id)}/staff/${segment(player)}`);

/** @type {(id: string, player: string) => Promise<void>} */
export const removeAssistant = (id, player) => write("DELETE", `${path(id)}/staff/${segment(player)}`);

/** @type {(id: string, query: Query) => Promise<List<LogEntry>>} */
export const readLog = (id, query) => asPlayer("GET", `${path(id)}/log`, { query });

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
 * Every row of a list. A plain link could not carry the token, without which the file has no keys.
 * @param {string} id
 * @param {"standings" | "entrants"} list
 * @param {boolean} raw
 * @returns {Promise<Blob>}
 */
export function csvFile(id, list, raw) {
  return asPlayer("GET", `${path(id)}/${list}`, { query: { format: "csv", raw, bom: !raw }, accept: "text/csv" });
}

/**
 * @param {string} id
 * @param {Blob} table
 * @param {Query} query
 */
export async function fillGradebook(id, table, query) {
  let headers = new Headers();
  /** @type {Blob} */
  const file = await asPlayer("POST", `${path(id)}/gradebook`, {
    body: table, query, accept: "text/csv", repeatable: true, onHeaders: (received) => (headers = received),
  });
  return { file, kept: Number(headers.get("Ants-Kept")), unmatched: Number(headers.get("Ants-Unmatched")) };
}
