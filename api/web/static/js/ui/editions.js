/** @import {Scenario} from "../../ants.js" */

export const EDITIONS = {
  classic: { name: "Classic", blurb: "The game of 2012, with twelve ants." },
  modern: { name: "Modern", blurb: "The game as the course sets it today: fifteen ants, wasps and a boss." },
  challenge: { name: "Challenges", blurb: "No fixed plan will do. Watch where the bees go." },
  published: { name: "Published", blurb: "Designed by players." },
};

/**
 * The group that a scenario is listed in.
 * @param {Scenario} scenario
 * @returns {keyof typeof EDITIONS}
 */
export function editionOf({ id, ruleset, created_at }) {
  if (created_at) return "published";
  if (id?.startsWith("challenge.")) return "challenge";
  return ruleset === "classic-1" ? "classic" : "modern";
}
