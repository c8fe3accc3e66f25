import { ApiError, hasCode } from "../client/errors.js";
import { sentence } from "../ui/words.js";

/** @type {[RegExp, string][]} The server's terms, as the editor's labels have them. */
const TERMS = [
  [/(?<=^must be before )max_turns/, "the turn limit"],
  [/(?<=^must be at most )max_range/, "the longest range"],
  [/(?<=^is required with )effect_turns/, "a number of turns"],
  [/is not in classic-1; set ruleset.*$/, "needs the Modern ruleset"],
];
/** @type {Record<string, string | undefined>} */
const ITEMS = { "definition.tunnels": "tunnel", "definition.waves": "wave", "definition.custom_ants": "ant" };

/** @typedef {{field: string, detail: string}} Fault */

/**
 * The faults that a refusal names, or nothing if it is of another kind.
 * @param {unknown} error
 * @returns {Fault[] | undefined}
 */
export function faultsOf(error) {
  if (hasCode(error, "name_taken")) return [{ field: "id", detail: "this id is taken, and a published scenario never changes. Choose another" }];
  return error instanceof ApiError ? error.problem.errors : undefined;
}

/**
 * @param {Fault} fault
 * @param {string} outer The field beside which it is shown, and which need not be named.
 */
export function inWords({ field, detail }, outer) {
  const [, index, name] = /^(?:\[(\d+)\])?\.?(?:definition\.)?(.*)$/s.exec(field.slice(outer.length)) ?? [];
  const subject = [index && `${ITEMS[outer] ?? "entry"} ${Number(index) + 1}`, name && `“${name}”`].filter(Boolean).join(": ");
  return sentence(`${subject} ${TERMS.reduce((text, [term, label]) => text.replace(term, label), detail)}`.trim());
}
