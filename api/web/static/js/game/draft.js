/** @import {Game, Scenario} from "../../ants.js" */

/**
 * A scenario's empty board, shown until the first move creates the game, so
 * that a visit alone stores nothing on the server.
 * @param {Scenario} scenario
 * @returns {Game}
 */
export function draftGame({ id, ruleset, definition }) {
  const { tunnels, waves, food, max_turns } = definition;
  return {
    id: "", player: "", player_id: "", ruleset, scenario: id, status: "active", ranked: true, seed_sha256: "", created_at: "", updated_at: "",
    version: 0, turn: 0, max_turns, food, food_spent: 0, bees_vanquished: 0, score: 0,
    hive: { bee_count: beeCount(waves), waves: waves.toSorted((a, b) => a.turn - b.turn) },
    queen: { bees: [] },
    places: tunnels.flatMap((layout, tunnel) => [...layout].map((mark, step) => {
      const water = mark === "~";
      return { name: `${water ? "water" : "tunnel"}_${tunnel}_${step}`, tunnel, step, water, ants: [], bees: [] };
    })),
  };
}

/** @param {{count: number}[]} waves */
export function beeCount(waves) {
  return waves.reduce((sum, wave) => sum + wave.count, 0);
}
