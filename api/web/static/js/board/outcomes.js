// Bookkeeping, not rules: each outcome states what changed, and this writes it on the board.

/** @import {Game, Outcome} from "../api/types.js" */

/**
 * Changes the game in place. Outcomes of unknown types are ignored.
 * @param {Game} game
 * @param {Outcome[]} outcomes
 */
export function applyOutcomes(game, outcomes) {
  const places = new Map(game.places.map((place) => [place.name, place]));
  for (const outcome of outcomes) {
    const place = places.get(outcome.place ?? outcome.from);
    if (!place) continue;
    const ant = place.ants.find(({ id }) => id === outcome.ant);
    const bee = place.bees.find(({ id }) => id === outcome.bee);

    switch (outcome.type) {
      case "ant_appeared":
        place.ants[outcome.outer ? "unshift" : "push"]({ id: outcome.ant, type: outcome.ant_type, armor: outcome.armor });
        break;
      case "ant_left":
      case "ant_died":
        place.ants = place.ants.filter((other) => other !== ant);
        break;
      case "ant_stung":
      case "ant_damaged":
        if (ant) Object.assign(ant, { armor: outcome.armor, armor_exact: outcome.armor_exact });
        break;
      case "ant_doubled":
        if (ant) ant.doubled = true;
        break;
      case "beam_fired":
        if (ant) ant.shots = outcome.shots;
        break;
      case "digesting_changed":
        if (ant) ant.digesting = outcome.digesting;
        break;
      case "food_changed":
        game.food = outcome.food;
        break;
      case "bee_entered":
        place.bees.push({ id: outcome.bee, type: outcome.bee_type, armor: outcome.armor, effects: [] });
        game.hive.bee_count--;
        break;
      case "bee_moved":
        place.bees = place.bees.filter((other) => other !== bee);
        if (bee) (places.get(outcome.to) ?? game.queen).bees.push(bee);
        break;
      case "bee_damaged":
        if (bee) Object.assign(bee, { armor: outcome.armor, armor_exact: outcome.armor_exact });
        break;
      case "effects_changed":
        if (bee) Object.assign(bee, { effects: outcome.effects, was_scared: outcome.was_scared });
        break;
      case "bee_died":
        place.bees = place.bees.filter((other) => other !== bee);
        break;
    }
  }
}
