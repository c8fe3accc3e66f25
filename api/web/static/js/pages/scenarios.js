/** @import {Scenario} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { getScenario, listScenarios } from "../api/client.js";
import { beeCount } from "../game/draft.js";
import { drawWave } from "../game/hud.js";
import { antFace } from "../game/palette.js";
import { playButtons } from "../game/start.js";
import { button, copy, fieldForm, linkButton } from "../ui/controls.js";
import { h, styled } from "../ui/dom.js";
import { pagedList } from "../ui/paged-list.js";
import { sprite } from "../ui/sprites.js";
import { counted, scenarioName } from "../ui/words.js";

/**
 * The built-in scenarios, then the published ones.
 * @type {Page}
 */
export async function scenariosPage() {
  const list = await pagedList({
    fetchPage: (cursor) => listScenarios({ cursor, limit: 24 }),
    items: h("ul", { class: "scenarios" }),
    empty: "There are no scenarios.",
    render: (scenario) => h("li", { class: "panel", "data-scenario": scenario.id },
      miniature(scenario),
      h("h2", {}, h("a", { href: `#/scenarios/${scenario.id}` }, scenarioName(scenario))),
      facts(scenario),
      h("p", { class: "blurb" }, scenario.description),
      playButtons(scenario.id)),
  });
  const byId = fieldForm({ label: "Open a scenario by its id", submit: "Open" }, async (id) => {
    location.hash = `#/scenarios/${(await getScenario(id)).id}`;
  });
  return {
    title: "Scenarios",
    element: h("div", { class: "sheet wide" },
      h("header", {}, h("h1", {}, "Pick a scenario"), byId), list,
      h("p", { class: "aside" }, "Design your own tunnels, waves and ants, and publish them through ", h("a", { href: "docs" }, "the API"), ".")),
  };
}

/** @type {Page} */
export async function scenarioPage([id]) {
  const scenario = await getScenario(id);
  const waves = scenario.definition.waves.toSorted((a, b) => a.turn - b.turn);
  return {
    title: scenarioName(scenario),
    element: h("div", { class: "sheet" },
      h("h1", {}, scenarioName(scenario)),
      h("section", { class: "panel" },
        miniature(scenario), facts(scenario), h("p", { class: "prose" }, scenario.description),
        h("div", { class: "spread" }, playButtons(scenario.id), h("div", { class: "actions" },
          linkButton("Leaderboard", `#/leaderboards/${scenario.id}`, "quiet"),
          button("Copy link", () => copy("Scenario link", location.href), "quiet")))),
      h("h2", {}, "Waves"),
      h("ol", { class: "assault" }, ...waves.map((wave) => drawWave(wave, NaN))),
      h("h2", {}, "Ants"),
      h("ul", { class: "roster" }, ...scenario.ant_types.map((type) =>
        h("li", {}, h("div", { class: "card" }, ...antFace(type)), h("p", { class: "prose" }, type.description))))),
  };
}

/** @param {Scenario} scenario */
function facts({ id, author, definition }) {
  const parts = [id, counted(definition.tunnels.length, "tunnel"), counted(beeCount(definition.waves), "bee"), author && `by ${author}`];
  return h("p", { class: "aside" }, parts.filter(Boolean).join(" · "));
}

/** @param {Scenario} scenario */
function miniature({ definition: { tunnels, waves } }) {
  const rows = tunnels.map((layout) => h("div", {}, ...[...layout].map((mark) => h("i", { "data-water": mark === "~" }))));
  return h("div", { class: "miniature", "aria-hidden": "true" },
    sprite("queen"),
    styled(h("div", { class: "map" }, ...rows), { steps: Math.max(...tunnels.map((layout) => layout.length)) }),
    h("div", { class: "threat" }, sprite("wings", "bee"), h("span", { class: "tally" }, `×${beeCount(waves)}`)));
}
