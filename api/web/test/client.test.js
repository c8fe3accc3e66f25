/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { api, server, wonGame } from "./support/fixture.js";
import { project, sdk } from "./support/packed.js";
import { startRelay } from "./support/relay.js";

const { ApiError, Client } = sdk;

/** @param {TestContext} t */
async function throughRelay(t) {
  const relay = await startRelay(t, server.port, { prefix: "/ants" });
  return { relay, client: new Client({ url: ` ${relay.url}/ ` }) };
}

/** Options for a stream, and a way to wait until it is in a state. */
function connections() {
  let onChange = (/** @type {string} */ state) => void state;
  return {
    onConnection: (/** @type {string} */ state) => onChange(state),
    /** @type {(wanted: string) => Promise<void>} */
    becomes: (wanted) => new Promise((resolve) => (onChange = (state) => void (state === wanted && resolve()))),
  };
}

describe("the packed client, in Node", { concurrency: true }, () => {
  test("a sign-up, a new game and each move happen once, though their answers are lost", async (t) => {
    const { relay, client } = await throughRelay(t);
    /** @type {<T>(action: () => Promise<T>) => Promise<T>} */
    const unanswered = (action) => (relay.loseAnswer(), action());
    const player = await unanswered(() => client.signUp({ name: "sdk-once", token: undefined }));
    const { id } = await unanswered(() => client.createGame({ seed: "1" }));
    await unanswered(() => client.placeAnt(id, { ant_type: "harvester", place: "0_0" }));
    await unanswered(() => client.advanceTurns(id));
    await unanswered(() => client.removeAnt(id, { place: "0_0", turn: 1 }));
    await unanswered(() => client.resignGame(id));
    await unanswered(() => client.forkGame(id, 2));

    const events = await client.eventsBetween(id, 0, 99);
    assert.deepEqual(events.map((event) => event.type), ["game_created", "ant_placed", "turn_advanced", "ant_removed", "game_resigned"]);
    assert.deepEqual((await client.listGames({ player: player.id })).items.map((game) => game.version), [2, 5]);
  });

  test("a refusal is thrown with its code and figures, and a wrong address is named", async (t) => {
    const { relay, client } = await throughRelay(t);
    await assert.rejects(client.createGame(), { code: "unauthenticated" });
    await client.signUp();
    const { id } = await client.createGame();
    const error = await client.placeAnt(id, { ant_type: "ninja", place: "0_0" }).catch((error) => error);
    assert.ok(error instanceof ApiError);
    assert.deepEqual([error.code, error.problem.food_cost], ["not_enough_food", 6]);
    await assert.rejects(client.getGame(".."), { code: "not_found" });
    await assert.rejects(client.request("GET", `/games/${id}`, { query: { format: "text" } }), /accept: "text\/plain"/);
    await assert.rejects(client.followGame(crypto.randomUUID()).next(), { code: "not_found" });
    await assert.rejects(client.followFeed({ after: "nonsense" }).next(), { code: "feed_expired" });
    await assert.rejects(new Client({ url: new URL(relay.url).origin }).followFeed().next(), { code: "blocked" });
    for (const url of [undefined, "localhost:8080"]) assert.throws(() => new Client({ url }), /must begin with http/);

    const moved = await throughRelay(t);
    moved.relay.refuse(301, { Location: `${server.url}/v1/players` });
    await assert.rejects(moved.client.request("POST", "/players"), /redirects/);
    relay.silence();
    await assert.rejects(client.createGame({}, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
  });

  test("a game's stream outlasts a cut and a proxy's error page, missing and repeating nothing", async (t) => {
    const { relay, client } = await throughRelay(t);
    const player = await client.signUp();
    const { id } = await client.createGame();
    const { onConnection, becomes } = connections();
    /** @type {number[]} */
    const versions = [];
    const following = (async () => {
      for await (const { events } of client.followGame(id, { onConnection })) versions.push(...events.map((event) => event.version));
    })();
    await becomes("live");
    for (const fail of [relay.cut, () => relay.refuse(502)]) {
      await Promise.all([becomes("lost"), fail()]);
      await api("POST", `/games/${id}/turns`, player, { count: 2 });
      await Promise.all([becomes("live"), relay.mend()]);
    }
    await client.resignGame(id);
    await following;
    assert.deepEqual(versions, [2, 3, 4, 5, 6]);
  });

  test("the feed is followed across a cut that comes before its first item, and a later reader resumes by id", async (t) => {
    const { relay, client } = await throughRelay(t);
    const player = await client.signUp();
    const filter = { type: "game_finished", player: player.id };
    const { onConnection, becomes } = connections();
    const stop = new AbortController();
    const items = client.followFeed({ ...filter, onConnection, signal: stop.signal });
    const first = items.next();
    await becomes("live");
    relay.cut();
    const games = [await wonGame(player), await wonGame(player)];
    relay.mend();
    const seen = [(await first).value, (await items.next()).value];
    assert.deepEqual(seen.map((item) => item?.game?.id), games.map((game) => game.id));
    const last = items.next();
    stop.abort();
    assert.ok((await last).done);

    for await (const item of client.followFeed({ ...filter, after: seen[0]?.id })) {
      assert.equal(item.id, seen[1]?.id);
      break;
    }
  });

  test("a reader of the feed that stops before its first item misses nothing, and a failure to keep its place is thrown", async () => {
    const client = new Client({ url: server.url });
    const player = await client.signUp();
    const filter = { type: "game_finished", player: player.id };
    /** @type {string | null} As storage gives it. */
    let after = null;
    const stop = new AbortController();
    await client.getFeed({ after });
    await client.followFeed({ ...filter, after, signal: stop.signal, onLastId: (id) => ((after = id), stop.abort()) }).next();
    const game = await wonGame(player);

    const before = after;
    const items = client.followFeed({ ...filter, after, onLastId: (id) => id !== before && Promise.reject(new Error(`no room for ${id}`)) });
    const { value } = await items.next();
    assert.equal(value?.game?.id, game.id);
    await assert.rejects(items.next(), { message: `no room for ${value?.id}` });
  });

  test("the apps' grant gives a token that can only play, and takes no answer but its own", async () => {
    const player = await api("POST", "/players");
    const client = new Client({ url: server.url });
    const app = { clientId: "mine", redirectUri: "http://localhost:1/back?state=theirs" };
    /** @type {(url: string, deny?: boolean) => Promise<string>} */
    const answer = async (url, deny) =>
      (await api("POST", "/me/grants", player, { ...Object.fromEntries(new URL(url).searchParams), response_type: undefined, deny })).redirect_to;
    const pending = JSON.parse(JSON.stringify(await client.beginSignIn(app)));
    const address = await answer(pending.url);

    await assert.rejects(client.finishSignIn(pending, await answer(pending.url, true)), { code: "access_denied" });
    await assert.rejects(client.finishSignIn(await client.beginSignIn(app), address), /not the answer/);
    await assert.rejects(client.finishSignIn(pending, `${address}&iss=http://localhost:2`), /is from http:..localhost:2/);
    await assert.rejects(client.finishSignIn(pending, `${address}&iss=${client.url.toUpperCase()}`), /is from HTTP/);
    await assert.rejects(client.finishSignIn({ ...pending, url: "http://localhost:2/oauth/authorize?" }, address), /not begun with/);
    const { id, scopes } = await client.finishSignIn(pending, address);
    assert.deepEqual([id, scopes], [player.id, ["play"]]);

    const copy = new Client({ url: server.url, token: client.token });
    await client.signOut();
    await assert.rejects(copy.getMe(), { code: "unauthenticated" });
    await assert.rejects(client.finishSignIn(pending, address), { code: "invalid_grant" });
  });

  test("a program that leaves a stream ends, with no timer or connection left", async () => {
    const program = `import { Client } from "antsvsbees";
      const ants = new Client({ url: "${server.url}" });
      await ants.signUp();
      for await (const { turn } of ants.followGame(await ants.createGame())) { console.log(turn); break; }
      setImmediate(() => console.log(process.getActiveResourcesInfo().includes("Timeout")));`;
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], { cwd: project, timeout: 60_000 });
    assert.equal(stdout, "0\nfalse\n");
  });
});
