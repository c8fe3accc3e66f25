// What the editor asks of the server, which alone knows the rules.

/** @import {AntType, BeeType, RequestOptions, Scenario, Status} from "../../ants.js" */
import { request } from "../api/http.js";
import { asPlayer } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { randomText } from "../client/http.js";
import { EDITIONS } from "../ui/editions.js";
import { idFrom } from "../ui/ids.js";
import { scenarioIn } from "./draft.js";
import { asText, canonical, isBare, valueAt } from "./json.js";

const RULESETS = { "classic-1": EDITIONS.classic, "modern-1": EDITIONS.modern };
// A check needs an id that nobody has taken.
const UNTAKEN = `draft-${randomText(20).toLowerCase()}`;
const LONGEST_TRIAL_MS = 35_000;

/**
 * @typedef {object} Ruleset
 * @property {string} id
 * @property {string} name
 * @property {string} blurb
 * @property {AntType[]} ants
 * @property {BeeType[]} bees
 * @property {Record<string, unknown>} defaults What a wave's armor, a throw's figures, food and max_turns are when left out.
 */

/** @typedef {{runs: number, wins: number, mean_score: number, results: {seed: string, status: Status, turn: number, score: number}[]}} Trial */

/** @param {object} scenario Gives the id that it would be published under. */
export const idOf = (scenario) => canonical(valueAt(scenario, "id")) || idFrom(asText(valueAt(scenario, "title")));

/**
 * The server is sent the file's own text, since parsing would hide some faults, such as a field that is given twice.
 * @param {string} text
 * @param {string} id For a file that has none.
 */
function publication(text, id) {
  const file = JSON.parse(text);
  const opening = `{"id": ${JSON.stringify(id)}, `;
  if (isBare(file)) return new Blob([opening, '"definition": ', text, "}"]);
  return new Blob(valueAt(file, "id") === undefined ? [opening, text.slice(text.indexOf("{") + 1)] : [text]);
}

/** @type {(body: object, options?: RequestOptions) => Promise<Scenario>} Anyone may ask, but only an author is told that an id is their own. */
function dryRun(body, options) {
  const asked = { ...options, body, query: { dry_run: true }, repeatable: true };
  return asPlayer("POST", "/scenarios", asked).catch((error) => {
    if (!hasCode(error, "unauthenticated", "insufficient_scope")) throw error;
    return request("POST", "/scenarios", asked);
  });
}

/** @type {(text: string, options: RequestOptions) => Promise<Scenario>} */
export const checkDraft = (text, options) => dryRun(publication(text, idOf(scenarioIn(text)) || UNTAKEN), options);

/** @type {(text: string) => Promise<Scenario & {id: string}>} Publishing the same again changes nothing. */
export const publish = (text) => asPlayer("POST", "/scenarios", { body: publication(text, idOf(scenarioIn(text))), repeatable: true });

/** @type {(definition: unknown, runs: number, signal: AbortSignal) => Promise<Trial>} The seeds are always the same, so that only an edit changes the result. */
export function runBot(definition, runs, signal) {
  return asPlayer("POST", "/simulations", { body: { bot: true, definition, runs, seed: "trial" }, signal, silenceMs: LONGEST_TRIAL_MS });
}

/** @type {(ruleset: string, ant: unknown, options?: RequestOptions) => Promise<Scenario>} The smallest scenario that has an ant. */
function around(ruleset, ant, options) {
  return dryRun({ id: UNTAKEN, definition: { ruleset, tunnels: ["."], waves: [{ turn: 0, count: 1 }], custom_ants: [ant] } }, options);
}

/** @type {(ruleset: string, ant: unknown, options: RequestOptions) => Promise<AntType | undefined>} It is asked about alone, so that no other fault hides it. */
export const describeAnt = async (ruleset, ant, options) => (await around(ruleset, ant, options)).ant_types.at(-1);

/** @returns {Promise<Ruleset[]>} */
export function loadRulesets() {
  return Promise.all(Object.entries(RULESETS).map(async ([id, edition]) => {
    const { definition, ant_types, bee_types = [] } = await around(id, { id: "sample", food_cost: 1, armor: 1, throw: {} });
    const defaults = { food: definition.food, max_turns: definition.max_turns, armor: definition.waves[0].armor, ...ant_types.at(-1)?.throw };
    return { id, ...edition, ants: ant_types.slice(0, -1), bees: bee_types, defaults };
  }));
}
