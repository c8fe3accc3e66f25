// Plays with the fetch client that orval generates.
import assert from "node:assert/strict";
import { createGame, getLeaderboard, signUp } from "./generated/orval";

// This client asks for paths alone, as a page on the server's own origin would.
const server = process.env.ANTS_URL ?? "http://127.0.0.1:8080";
const plainFetch = fetch;
globalThis.fetch = (path, options) => plainFetch(server + (path as string), options);

async function main() {
  const account = await signUp({});
  assert.equal(account.status, 201);
  const game = await createGame({}, { headers: { Authorization: `Bearer ${account.data.token}` } });
  assert.equal(game.status, 201);
  const board = await getLeaderboard("default");
  assert.equal(board.status, 200);
  console.log(`orval: game ${game.data.id}, on a board of ${board.data.player_count}`);
}

void main();
