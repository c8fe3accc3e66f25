// Bookkeeping, not rules: each outcome states what changed, and this writes it on the board.

/** @import {fold as declared, Game, GameEvent, Outcome} from "../../ants.js" */

/** @typedef {Required<Omit<Outcome, Sometimes>> & Pick<Outcome, Sometimes>} Fact An outcome whose type has been looked at, so that its own fields are there. */
/** @typedef {"amount_exact" | "armor_exact" | "bee_type" | "effect" | "effect_count" | "was_scared"} Sometimes */

/** @param {GameEvent} event */
export const factsOf = (event) => /** @type {Fact[]} */ (event.outcomes);

/** @type {typeof declared} */
export function fold(before, events) {
  // An update serves as a game, but its own events would be stale.
  const game = structuredClone({ ...before, events: undefined, more_events: undefined });
  for (const event of [events].flat()) {
    if (event.version <= game.version) continue;
    if (event.version > game.version + 1) throw new RangeError(`The game is at version ${game.version}, but the next event given is ${event.version}.`);
    applyOutcomes(game, factsOf(event));
    for (const { type, cause, amount, status, end_reason, score } of factsOf(event)) {
      if (type === "bee_died") game.bees_vanquished++;
      if (type === "food_changed" && cause === "placed") game.food_spent -= amount;
      if (type === "game_ended") Object.assign(game, { status, end_reason, score });
    }
    game.version = event.version;
    if (event.type === "turn_advanced") game.turn = event.turn + 1;
    game.hive.waves = lastWaves(game.hive);
  }
  // This drops what has become undefined, so that the game is as the server would send it.
  return JSON.parse(JSON.stringify(game));
}

/** @param {Game["hive"]} hive Waves leave in order, so those that remain are the last that add up to its bees. */
function lastWaves({ waves, bee_count }) {
  let gone = waves.reduce((sum, wave) => sum + wave.count, 0) - bee_count;
  return waves.filter((wave) => (gone -= wave.count) < 0);
}

/**
 * Changes a game's board and food in place. Outcomes of unknown types are ignored.
 * @param {Game} game
 * @param {Fact[]} outcomes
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
        if (ant) ant.digesting = outcome.digesting || undefined;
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
        if (bee) Object.assign(bee, { effects: outcome.effects, effect_count: outcome.effect_count, was_scared: outcome.was_scared });
        break;
      case "bee_died":
        place.bees = place.bees.filter((other) => other !== bee);
        break;
    }
  }
}
