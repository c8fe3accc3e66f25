/** @import {AntType, Armored, Place, Scenario, Summary} from "../api/types.js" */

// A range this long covers the longest tunnel.
const WHOLE_TUNNEL = 31;

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en");

/** @param {number} value Armor or damage, which comes in sixteenths. Two decimals tell them apart. */
export const roughly = (value) => String(Number(value.toFixed(2)));

/** @param {Armored} insect */
export const armorOf = (insect) => insect.armor_exact ?? insect.armor;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time Is given in the reader's own time zone, which is named. */
export function inZone(time) {
  return new Date(time).toLocaleString(undefined, {
    weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short",
  });
}

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {AntType} type */
export const antName = (type) => type.name || type.id;

/** @param {Place} place */
export const placeName = ({ tunnel, step }) => `Tunnel ${tunnel + 1}, place ${step + 1}`;

/** @param {Scenario} scenario */
export const scenarioName = (scenario) => scenario.title || scenario.id || "Custom game";

/** @param {Summary} game Is unranked. The moves of an import or a fork may be someone else's. */
export const unrankedMark = ({ imported, forked_from }) => (imported ? "imported" : forked_from ? "fork" : "unranked");

/** @type {(game: Summary, rounds?: number) => string} */
export const roundName = ({ round }, rounds) => `Round ${round}${rounds ? ` of ${figure(rounds)}` : ""}`;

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
    type.beam && `beams ${type.beam} at bees and your ants`,
    type.eat && `eats, digests ${counted(type.eat.digest_turns ?? 0, "turn")}`,
    type.inspire && "doubles",
    type.reflect && "hurts back",
    type.blast && `blast of ${type.blast}`,
    type.container && "covers an ant",
    type.hidden && "hidden",
    type.watersafe && "swims",
    type.vital && "must live",
  ];
  return phrases.filter(Boolean).join(", ") || "blocks bees";
}

/** @param {NonNullable<AntType["throw"]>} trait */
function throwing({ min_range = 0, max_range = 0, damage = 0, effect, effect_turns = 0 }) {
  // The word joiners keep a range on one line.
  const range = max_range < WHOLE_TUNNEL ? `${min_range}\u2060–\u2060${max_range}` : min_range > 0 && `${min_range}+`;
  const hit = (damage > 0 || !effect) && (damage > 1 ? `hits for ${damage}` : "throws");
  const action = [effect && `${effect}s ${counted(effect_turns, "turn")}`, hit].filter(Boolean).join(", ");
  return range ? `${action} at ${range}` : action;
}
