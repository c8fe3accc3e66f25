/** @import {AntType, Place, Scenario, Summary} from "../api/types.js" */

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {AntType} type */
export const antName = (type) => type.name || type.id;

/** @param {Place} place */
export const placeName = ({ tunnel, step }) => `Tunnel ${tunnel + 1}, place ${step + 1}`;

/** @param {Scenario} scenario */
export const scenarioName = (scenario) => scenario.title || scenario.id || "Custom game";

/** @param {Pick<Summary, "status" | "turn">} game */
export function progress({ status, turn }) {
  if (status === "active") return `At turn ${turn}`;
  return `${status === "won" ? "Won" : "Lost"} at turn ${turn}`;
}

/**
 * An ant type's traits, each in a few words.
 * @param {AntType} type
 */
export function abilities(type) {
  const phrases = [
    type.harvest && `+${type.harvest} food`,
    type.throw && throwing(type.throw),
    type.strike && `strikes all ${type.strike}`,
    type.eat && "eats a bee",
    type.blast && `blast of ${type.blast}`,
    type.container && "covers an ant",
    type.hidden && "hidden",
    type.watersafe && "swims",
  ];
  return phrases.filter(Boolean).join(", ") || "blocks bees";
}

/** @param {NonNullable<AntType["throw"]>} trait */
function throwing({ min_range = 0, max_range = 0, damage = 0, effect }) {
  const hits = damage > 1 ? `hits ${damage} at` : "throws";
  const verbs = [(damage > 0 || !effect) && hits, effect && `${effect}s`];
  // The word joiners keep a range on one line.
  return `${verbs.filter(Boolean).reverse().join(", ")} ${min_range}\u2060–\u2060${max_range}`;
}
