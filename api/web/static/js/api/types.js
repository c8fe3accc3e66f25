// The parts of the API's responses that the game reads. /openapi.json has them in full.

/**
 * @typedef {object} AntType
 * @property {string} id
 * @property {string} [name]
 * @property {string} [description]
 * @property {string} [summary]
 * @property {string} [image_url]
 * @property {number} food_cost
 * @property {number} armor
 * @property {number} [harvest]
 * @property {{min_range?: number, max_range?: number, damage?: number, effect?: string, effect_turns?: number}} [throw]
 * @property {number} [beam]
 * @property {number} [strike]
 * @property {{digest_turns?: number}} [eat]
 * @property {number} [blast]
 * @property {boolean} [inspire]
 * @property {boolean} [reflect]
 * @property {boolean} [hidden]
 * @property {boolean} [container]
 * @property {boolean} [watersafe]
 * @property {boolean} [vital]
 */

/** @typedef {{id: string, name: string, summary: string}} BeeType */
/** @typedef {{turn: number, count: number, armor: number, bee_type?: string}} Wave */
/** @typedef {{tunnels: string[], waves: Wave[], food: number, max_turns: number, custom_ants?: AntType[]}} Definition */

/**
 * @typedef {object} Scenario
 * @property {string} [id]
 * @property {string} [title]
 * @property {string} [description]
 * @property {string} [author]
 * @property {string} ruleset
 * @property {string} [created_at] Only a published scenario has it.
 * @property {boolean} [listed]
 * @property {number} player_count
 * @property {Definition} definition
 * @property {AntType[]} ant_types
 * @property {BeeType[]} [bee_types]
 */

/** @typedef {{type: string, turns_left: number}} Effect */
/** @typedef {{armor: number, armor_exact?: number}} Armored The whole number is rounded up. */
/** @typedef {Armored & {id: number, type: string, digesting?: number, doubled?: boolean, shots?: number}} Ant */
/** @typedef {Armored & {id: number, type?: string, effects: Effect[], was_scared?: boolean}} Bee */
/** @typedef {{name: string, tunnel: number, step: number, water: boolean, ants: Ant[], bees: Bee[]}} Place */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} player
 * @property {string} player_id
 * @property {string} [scenario]
 * @property {string} [scenario_title]
 * @property {string} [forked_from]
 * @property {boolean} [imported]
 * @property {string} [contest]
 * @property {number} [attempt]
 * @property {number} [round]
 * @property {string} status
 * @property {string} [end_reason]
 * @property {number} version
 * @property {number} turn
 * @property {number} max_turns
 * @property {number} food
 * @property {number} food_spent
 * @property {number} bees_vanquished
 * @property {number} score
 * @property {boolean} ranked
 * @property {string} [seed]
 * @property {string} updated_at
 * @property {number} [turn_seconds]
 * @property {string} [turn_deadline]
 */

/** @typedef {Summary & {hive: {bee_count: number, waves: Wave[]}, queen: {bees: Bee[]}, places: Place[]}} Game */
/** @typedef {Game & {events: GameEvent[]}} Update */

/**
 * Only the fields that belong to an outcome's type are present.
 * @typedef {object} Outcome
 * @property {string} type
 * @property {number} ant
 * @property {number} bee
 * @property {string} ant_type
 * @property {string} place
 * @property {string} from
 * @property {string} to
 * @property {string} cause
 * @property {number} amount
 * @property {number} [amount_exact]
 * @property {number} armor
 * @property {number} [armor_exact]
 * @property {string} [bee_type]
 * @property {number} shots
 * @property {boolean} [was_scared]
 * @property {number} food
 * @property {number} digesting
 * @property {boolean} outer
 * @property {string} [effect]
 * @property {Effect[]} effects
 */

/** @typedef {{version: number, type: string, turn: number, by?: string, outcomes: Outcome[]}} GameEvent */
/** @typedef {{action: string, place: string, ant_type?: string, drowns?: boolean}} Move */
/** @typedef {{scenario?: string, definition?: Definition, turn_seconds?: number}} NewGame */

/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {string} player
 * @property {string} player_id
 * @property {string} scenario
 * @property {string} [scenario_title]
 * @property {number} score
 * @property {string} status
 * @property {number} turn
 * @property {string} game
 * @property {string} finished_at
 * @property {number} percentile
 * @property {string} [period] Only outside a page of its board.
 * @property {number} [player_count] Likewise.
 */

/** @typedef {{period: string, player_count: number, items: {min_score: number, max_score: number, players: number}[]}} Distribution */

/** @typedef {{id: string, name: string, games_finished: number, games_won: number, sign_in?: {key?: string}}} Profile */
/** @typedef {{code: string, detail: string, errors?: {field: string, detail: string}[], food?: number, food_cost?: number, columns?: string[]}} Problem */

/**
 * @template T
 * @typedef {{items: T[], next_cursor?: string}} List
 */

export {};
