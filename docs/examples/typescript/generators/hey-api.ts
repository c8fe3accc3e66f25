// Plays with the client that @hey-api/openapi-ts generates.
import assert from "node:assert/strict";
import { createGame, resignGame, signUp, streamGame } from "./generated/hey-api";
import { client } from "./generated/hey-api/client.gen";

setTimeout(() => assert.fail("a finished stream was retried"), 60_000).unref();

async function main() {
  client.setConfig({ baseUrl: process.env.ANTS_URL ?? "http://127.0.0.1:8080" });
  const { data: account } = await signUp({ body: {}, throwOnError: true });
  client.setConfig({ auth: account.token });
  const { data: game } = await createGame({ body: {}, throwOnError: true });
  const path = { id: game.id };
  const { data: finished } = await resignGame({ path, throwOnError: true });

  assert.deepEqual(await messagesOf(game.id, 0), ["update", "end"]);
  assert.deepEqual(await messagesOf(game.id, finished.version), []);
  console.log(`hey-api: game ${game.id}, and its stream ends`);
}

async function messagesOf(id: string, after: number) {
  const names: (string | undefined)[] = [];
  // A stream with nothing left is a 204, which this client takes for a failure and retries for ever.
  const done = new AbortController();
  const { stream } = await streamGame({
    path: { id },
    query: { after },
    signal: done.signal,
    fetch: async (request, options) => {
      const response = await fetch(request, options);
      if (response.status === 204) done.abort();
      return response;
    },
    onSseEvent: ({ event }) => {
      if (event) names.push(event);
    },
  });
  for await (const data of stream) assert.ok(data);
  return names;
}

void main();
