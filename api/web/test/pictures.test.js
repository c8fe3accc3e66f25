import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { api, server, visit } from "./support/fixture.js";
import { listen } from "./support/server.js";

test("pictures show in image tags on another site, even one that embeds only what allows it", async (t) => {
  const definition = { tunnels: ["~.."], waves: [{ turn: 0, count: 1 }], allowed_ants: ["mole"], custom_ants: [{ id: "mole", food_cost: 1, armor: 1 }] };
  const draft = await api("POST", "/scenarios?dry_run=true", undefined, { id: "burrow", definition });
  const game = await api("POST", "/games", await api("POST", "/players"), { definition });
  const addresses = [draft.ant_types[0].image_url, `${server.url}/v1/games/${game.id}?format=svg`, `${server.url}/v1/scenarios/modern.hard?format=svg`];
  const wiki = createServer((_, response) => response
    .writeHead(200, { "Content-Type": "text/html", "Cross-Origin-Embedder-Policy": "require-corp" })
    .end(addresses.map((address) => `<img src="${address}">`).join("")));
  t.after(() => wiki.close());
  const site = `http://localhost:${await listen(wiki)}`;

  const page = await visit(t, "scenarios", { otherSites: [site] });
  await page.goto(site);
  assert.deepEqual(await page.evaluate(() => [...document.images].map((image) => image.naturalWidth)), [100, 1150, 1150]);
});
