/** @import {AntType, Scenario} from "../../ants.js" */
/** @import {Page} from "../router.js" */
import { getScenario, listScenarios } from "../api/client.js";
import { remixButton } from "../editor/drafts.js";
import { EDITOR } from "../editor/links.js";
import { beeCount } from "../game/draft.js";
import { drawWave } from "../game/hud.js";
import { antFace } from "../game/palette.js";
import { playButtons } from "../play/start.js";
import { button, copy, fieldForm, linkButton } from "../ui/controls.js";
import { h, styled } from "../ui/dom.js";
import { editionOf, EDITIONS } from "../ui/editions.js";
import { pagedList } from "../ui/paged-list.js";
import { beeDrawing, sprite } from "../ui/sprites.js";
import { tabs } from "../ui/tabs.js";
import { counted, figure, scenarioName } from "../ui/words.js";

const PAGE_SIZE = 24;
const RULESETS = { "": "Both editions", "classic-1": "Classic", "modern-1": "Modern" };
const ORDERS = { "": "Built-in first", new: "Newest first" };

/**
 * Scenarios, grouped by edition. The address holds the search, the filter and the order.
 * @type {Page}
 */
export async function scenariosPage(_, __, query) {
  const filters = Object.fromEntries(["q", "ruleset", "sort"].map((name) => [name, query.get(name) || undefined]));

  /** @type {(name: string, value: string) => string} */
  const addressWith = (name, value) => {
    const present = Object.entries({ ...filters, [name]: value }).flatMap(([key, text]) => (text ? [[key, text]] : []));
    return `#/scenarios?${new URLSearchParams(present)}`.replace(/\?$/, "");
  };
  /** @type {(label: string, name: string, choices: Record<string, string>) => HTMLElement} */
  const choice = (label, name, choices) => tabs(label,
    Object.entries(choices).map(([value, text]) => ({ name: text, href: addressWith(name, value), current: value === (filters[name] ?? "") })));

  let lastEdition = "";
  const list = await pagedList({
    fetchPage: (cursor) => listScenarios({ ...filters, cursor, limit: PAGE_SIZE }),
    memoryKey: "scenarios",
    items: h("div", { class: "scenarios" }),
    empty: "No scenario matches.",
    render(scenario) {
      const edition = editionOf(scenario);
      const { name, blurb } = EDITIONS[edition];
      const parts = new DocumentFragment();
      if (edition !== lastEdition) parts.append(h("header", {}, h("h2", {}, name), h("p", { class: "aside" }, blurb)));
      parts.append(card(scenario));
      lastEdition = edition;
      return parts;
    },
  });
  const search = fieldForm({ label: "Search scenarios", submit: "Search", value: filters.q, required: false }, (words) => {
    location.hash = addressWith("q", words);
  });
  const byId = fieldForm({ label: "Open a scenario by its id", submit: "Open" }, async (id) => {
    location.hash = `#/scenarios/${(await getScenario(id)).id}`;
  });
  return {
    title: "Scenarios",
    element: h("div", { class: "sheet wide" },
      h("header", {}, h("div", { class: "actions" }, h("h1", {}, "Pick a scenario"), linkButton("Design your own", EDITOR, "small")), search),
      h("div", { class: "spread" }, choice("Edition", "ruleset", RULESETS), choice("Order", "sort", ORDERS)),
      list,
      h("div", { class: "spread" },
        h("p", { class: "aside" }, "Programs can play and publish scenarios through ", h("a", { href: "docs" }, "the API"), "."), byId)),
  };
}

/** @param {Scenario & {id: string}} scenario */
function card(scenario) {
  return h("article", { class: "panel", "data-scenario": scenario.id },
    miniature(scenario),
    h("h3", {}, h("a", { href: `#/scenarios/${scenario.id}` }, scenarioName(scenario))),
    facts(scenario),
    h("p", { class: "blurb" }, scenario.description),
    h("div", { class: "spread" },
      h("a", { class: "aside", href: `#/leaderboards/${scenario.id}` }, `Leaderboard: ${counted(scenario.player_count, "player")}`), remixButton(scenario)),
    playButtons(scenario.id));
}

/** @type {Page} */
export async function scenarioPage([id]) {
  const scenario = await getScenario(id);
  const { food, max_turns } = scenario.definition;
  const waves = scenario.definition.waves.toSorted((a, b) => a.turn - b.turn);
  const bees = scenario.bee_types?.filter((type) => waves.some((wave) => wave.bee_type === type.id)) ?? [];
  return {
    title: scenarioName(scenario),
    element: h("div", { class: "sheet" },
      h("h1", {}, scenarioName(scenario)),
      h("section", { class: "panel" },
        miniature(scenario), facts(scenario), h("p", { class: "prose" }, scenario.description),
        h("p", {}, `You start with ${figure(food)} food, and have ${counted(max_turns, "turn")} to win. The rules are ${scenario.ruleset}.`),
        h("div", { class: "spread" }, playButtons(scenario.id), h("div", { class: "actions" },
          remixButton(scenario),
          linkButton("Leaderboard", `#/leaderboards/${scenario.id}`, "quiet"),
          button("Copy link", () => copy("Scenario link", location.href), "quiet")))),
      h("h2", {}, "Waves"),
      h("ol", { class: "assault" }, ...waves.map((wave) => drawWave(wave, NaN))),
      bees.length > 0 && h("ul", { class: "roster" }, ...bees.map((type) => h("li", {},
        h("div", { class: "card" }, sprite("wings", beeDrawing(type.id)), h("b", { class: "name" }, type.name)), h("p", {}, type.summary)))),
      h("h2", {}, "Ants"),
      h("ul", { class: "roster" }, ...scenario.ant_types.map((type) =>
        h("li", {}, h("div", { class: "card" }, ...antFace(type, scenario.ant_types)), antText(type, scenario))))),
  };
}

/**
 * A built-in ant's description only repeats its summary, but a custom ant's author may write anything.
 * @param {AntType} type
 * @param {Scenario} scenario
 */
function antText({ id, description, summary }, { definition }) {
  const addsSomething = description && description !== summary && definition.custom_ants?.some((ant) => ant.id === id);
  return h("div", {}, h("p", {}, summary), addsSomething && h("p", { class: "prose aside" }, description));
}

/** @param {Scenario} scenario */
function facts({ id, author, definition }) {
  const parts = [id, counted(definition.tunnels.length, "tunnel"), counted(beeCount(definition.waves), "bee"), author && `by ${author}`];
  return h("p", { class: "aside" }, parts.filter(Boolean).join(" · "));
}

/** @param {Scenario} scenario */
export function miniature({ definition: { tunnels, waves } }) {
  const rows = tunnels.map((layout) => h("div", {}, ...[...layout].map((mark) => h("i", { "data-water": mark === "~" }))));
  return h("div", { class: "miniature", "aria-hidden": "true" },
    sprite("queen"),
    styled(h("div", { class: "map" }, ...rows), { steps: Math.max(...tunnels.map((layout) => layout.length)) }),
    h("div", { class: "threat" }, sprite("wings", "bee"), h("span", { class: "tally" }, `×${beeCount(waves)}`)));
}
