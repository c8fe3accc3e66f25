/** @import {Ant, AntType, Bee, Place, Scenario, GameSummary} from "../../ants.js" */

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en");

/** @param {number} value Armor or damage, which comes in sixteenths. Two decimals tell them apart. */
export const roughly = (value) => String(Number(value.toFixed(2)));

/** @param {Ant | Bee} insect */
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

/** @param {GameSummary} game Is unranked. The moves of an import or a fork may be someone else's. */
export const unrankedMark = ({ imported, forked_from }) => (imported ? "imported" : forked_from ? "fork" : "unranked");

/** @type {(game: GameSummary, rounds?: number) => string} */
export const roundName = ({ round }, rounds) => `Round ${round}${rounds ? ` of ${figure(rounds)}` : ""}`;

/** @param {Pick<GameSummary, "status" | "turn">} game */
export function progress({ status, turn }) {
  if (status === "active") return `At turn ${turn}`;
  return `${status === "won" ? "Won" : "Lost"} at turn ${turn}`;
}
