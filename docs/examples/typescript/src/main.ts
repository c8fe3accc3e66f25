// Plays a game, and fails if anything is not as documented.
import assert from "node:assert/strict";
import { body, connect } from "./api.js";

setTimeout(() => assert.fail("the game did not end within a minute"), 60_000).unref();

const server = process.env.ANTS_URL ?? "http://127.0.0.1:8080";
const account = await body(connect(server).POST("/v1/players", { body: {} }));
const api = connect(server, account.token);

let game = await body(api.POST("/v1/games", { body: { scenario: "default" } }));
const params = { path: { id: game.id } };
console.log(`${account.name} starts game ${game.id}`);

// A refusal is typed, and has the figures that a program needs.
const { error } = await api.POST("/v1/games/{id}/ants", { params, body: { ant_type: "ninja", place: "0_0" } });
assert.equal(error?.code, "not_enough_food");
assert.deepEqual([error.status, error.food, error.food_cost], [409, 4, 6]);
console.log(`refused: ${error.detail}`);

game = await body(api.POST("/v1/games/{id}/ants", { params, body: { ant_type: "thrower", place: "0_0" } }));
while (game.status === "active") {
  game = await body(api.POST("/v1/games/{id}/turns", { params, body: { turn: game.turn } }));
}
assert.deepEqual([game.status, game.turn, game.score], ["won", 8, 10_020]);
console.log(`${game.status} at turn ${game.turn} with score ${game.score}`);

const entry = await body(
  api.GET("/v1/leaderboards/{scenario}/players/{name}", { params: { path: { scenario: "default", name: account.name } } }),
);
assert.equal(entry.game, game.id);
console.log(`rank ${entry.rank}`);
