import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { applyOutcomes } from "../static/js/board/outcomes.js";
import { api, placements } from "./support/fixture.js";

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

describe("applying each event's outcomes gives the server's next board", () => {
  for (const [name, { definition, ants, outcomeTypes }] of Object.entries(GAMES)) {
    test(`in a ${name} game`, async () => {
      const player = await api("POST", "/players");
      const board = await api("POST", "/games", player, { definition, seed: "1" });
      const moves = [...placements(ants), { action: "remove", place: "0_4" }];
      const { events } = await api("POST", `/games/${board.id}/turns`, player, { moves, count: 100 });

      const types = new Set();
      for (const { version, outcomes } of events) {
        applyOutcomes(board, outcomes);
        for (const outcome of outcomes) types.add(outcome.type);
        const next = await api("GET", `/games/${board.id}?version=${version}`);
        assert.deepEqual(essentials(board), essentials(next), `version ${version}`);
      }
      assert.equal(types.size, outcomeTypes, `the game should have every type of outcome, not only ${[...types]}`);
    });
  }
});

/** @param {import("../static/js/api/types.js").Game} game */
function essentials({ places, queen, food, hive }) {
  const board = { places, queen, food, waiting: hive.bee_count };
  return JSON.parse(JSON.stringify(board, (key, value) => (key === "digesting" && value === 0 ? undefined : value)));
}
