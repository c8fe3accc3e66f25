/** @import {Entry, Scenario} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { getLeaderboard, getScenario, listScenarios } from "../api/client.js";
import { currentPlayer } from "../api/session.js";
import { playButtons } from "../game/start.js";
import { h } from "../ui/dom.js";
import { editionOf, EDITIONS } from "../ui/editions.js";
import { keepFresh, Part } from "../ui/live.js";
import { liveTable } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { counted, figure, progress, scenarioName, when } from "../ui/words.js";

const PERIODS = { all: "All time", month: "This month", week: "This week", day: "Today" };
// Enough for every built-in, and they come first.
const SCENARIOS_FETCHED = 24;

/** @type {Page} */
export async function leaderboardsPage([id = "default", period = "all"], signal) {
  const board = new Part();
  async function draw() {
    const me = currentPlayer()?.id;
    const { player_count, items } = await getLeaderboard(id, me ? { period, players: me } : { period, limit: 1 });
    const mine = me ? items.at(0) : undefined;
    await board.show([me, player_count, mine], async () => {
      const table = await leaders(id, period, mine);
      const count = h("p", { class: "aside" }, `${counted(player_count, "player")}. Days, weeks and months are in UTC.`);
      return { ...table, element: h("div", { class: "part" }, count, table.element) };
    });
  }

  const [scenario, { items: listed }] = await Promise.all([getScenario(id), listScenarios({ limit: SCENARIOS_FETCHED }), draw()]);
  keepFresh(signal, draw);
  const title = `Leaders of ${scenarioName(scenario)}`;
  return {
    title,
    element: h("div", { class: "sheet" },
      h("header", {}, h("h1", {}, title), playButtons(scenario.id)),
      ...scenarioTabs(scenario, listed, period),
      h("section", { class: "panel" },
        tabs("Period", Object.entries(PERIODS).map(([key, name]) => ({ name, href: `#/leaderboards/${scenario.id}/${key}`, current: key === period }))),
        board.element)),
  };
}

/**
 * @param {string} id
 * @param {string} period
 * @param {Entry | undefined} mine
 */
function leaders(id, period, mine) {
  const me = currentPlayer()?.id;
  return liveTable({
    fetchPage: (cursor) => getLeaderboard(id, { period, cursor }),
    memoryKey: "leaders",
    pinned: mine,
    highlight: (entry) => entry.player_id === me,
    empty: "Nobody has finished a game here in this period. The top spot is yours to take.",
    columns: {
      Rank: (entry) => h("span", { class: "medal", "data-rank": entry.rank }, figure(entry.rank)),
      Player: (entry) => h("span", {}, entry.player, entry.player_id === me && h("small", { class: "mark" }, "you")),
      Score: (entry) => figure(entry.score),
      Result: progress,
      Date: (entry) => when(entry.finished_at),
      Game: (entry) => h("a", { href: `#/games/${entry.game}/replay` }, "Replay"),
    },
  });
}

/**
 * A row of editions, and one of the built-in scenarios in the present edition.
 * @param {Scenario} scenario
 * @param {Scenario[]} listed
 * @param {string} period
 */
function scenarioTabs(scenario, listed, period) {
  /** @param {Scenario} other */
  const board = (other) => `#/leaderboards/${other.id}/${period}`;
  const builtIn = listed.filter((other) => editionOf(other) !== "published");
  const siblings = builtIn.filter((other) => editionOf(other) === editionOf(scenario));
  return [
    tabs("Edition", Object.entries(EDITIONS).map(([edition, { name }]) => {
      const first = builtIn.find((other) => editionOf(other) === edition);
      return { name, href: first ? board(first) : "#/scenarios?sort=new", current: edition === editionOf(scenario) };
    })),
    siblings.length > 0 && tabs("Scenario", siblings.map((other) => ({ name: scenarioName(other), href: board(other), current: other.id === scenario.id }))),
  ];
}
