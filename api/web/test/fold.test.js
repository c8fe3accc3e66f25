/** @import {Game, GameEvent, Move} from "../static/ants.js" */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { api, placements } from "./support/fixture.js";
import { sdk } from "./support/packed.js";

const { fold } = sdk;

const GAMES = {
  classic: {
    definition: { tunnels: ["..~....."], waves: [{ turn: 0, count: 3, armor: 9 }, { turn: 2, count: 6, armor: 14 }], food: 100 },
    ants: "harvester 0_0, slow 0_1, thrower 0_2, scuba 0_2, stun 0_3, bush 0_3, wall 0_4, ninja 0_5, bush 0_6, hungry 0_6, fire 0_7",
    outcomeTypes: 14,
  },
  modern: {
    definition: {
      ruleset: "modern-1", tunnels: ["..~....."], food: 100,
      waves: [{ turn: 0, count: 3, armor: 9, bee_type: "wasp" }, { turn: 2, count: 2, armor: 90, bee_type: "boss" }],
    },
    ants: "slow 0_0, queen 0_1, thrower 0_2, scary 0_3, wall 0_4, hungry 0_5, laser 0_6, tank 0_7, fire 0_7",
    outcomeTypes: 17,
  },
};

describe("folding each event gives the server's next position", () => {
  for (const [name, { definition, ants, outcomeTypes }] of Object.entries(GAMES)) {
    test(`in a ${name} game`, async () => {
      const player = await api("POST", "/players");
      const first = await api("POST", "/games", player, { definition, seed: "1" });
      const moves = [...placements(ants), { action: "remove", place: "0_4" }];
      const { events, ...last } = await api("POST", `/games/${first.id}/turns`, player, { moves, count: 100 });
      const given = JSON.stringify([first, events]);

      let game = first;
      for (const event of events) {
        game = fold(game, event);
        assert.deepEqual(stated(game), stated(await api("GET", `/games/${first.id}?version=${event.version}`)), `version ${event.version}`);
      }
      const types = new Set(events.flatMap((/** @type {GameEvent} */ event) => event.outcomes.map((outcome) => outcome.type)));
      assert.equal(types.size, outcomeTypes, `the game should have every type of outcome, not only ${[...types]}`);
      assert.deepEqual(stated(fold(fold(first, events.slice(0, 9)), events)), stated(last), "events that it has are skipped");
      assert.throws(() => fold(first, events.slice(1)), /at version 1, but the next event given is 3/);
      assert.equal(JSON.stringify([first, events]), given, "its arguments are left alone");
    });
  }

  test("in real games of every built-in scenario, to a win, a loss or a resignation", async () => {
    const player = await api("POST", "/players");
    const endings = new Set();
    for (const { id: scenario, created_at } of (await api("GET", "/scenarios")).items) {
      if (created_at) continue;
      const first = await api("POST", "/games", player, { scenario, seed: "7" });
      const { items: legal } = await api("GET", `/games/${first.id}/legal-moves`);
      const moves = legal.filter((/** @type {Move} */ move) => move.ant_type === "thrower" && !move.drowns).slice(0, 1);
      const played = await api("POST", `/games/${first.id}/turns`, player, { moves, count: 12 });
      const last = played.status === "active" ? await api("POST", `/games/${first.id}/resign`, player) : played;
      assert.deepEqual(stated(fold(first, [...played.events, ...last.events])), stated(last), scenario);
      endings.add(last.end_reason);
    }
    assert.deepEqual([...endings].sort(), ["bees_vanquished", "queen_reached", "resigned"]);
  });
});

/** @param {Game} game All of it that outcomes state. */
function stated(game) {
  return { ...game, events: 0, updated_at: 0, finished_at: 0, score: game.status !== "active" && game.score };
}
