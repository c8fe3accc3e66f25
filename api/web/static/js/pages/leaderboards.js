/** @import {Page} from "../router.js" */
import { getLeaderboard, getScenario, listScenarios } from "../api/client.js";
import { currentPlayer } from "../api/session.js";
import { playButtons } from "../game/start.js";
import { h } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-list.js";
import { figure, progress, scenarioName, when } from "../ui/words.js";

const PERIODS = { all: "All time", month: "This month", week: "This week", day: "Today" };
const MOST_TABS = 12;

/** @type {Page} */
export async function leaderboardsPage([id = "default", period = "all"]) {
  const [scenario, { items: others, next_cursor: more }, table] = await Promise.all([
    getScenario(id),
    listScenarios({ limit: MOST_TABS }),
    pagedTable({
      fetchPage: (cursor) => getLeaderboard(id, { period, cursor }),
      highlight: (entry) => entry.player_id === currentPlayer()?.id,
      empty: "Nobody has finished a game here in this period. The top spot is yours to take.",
      columns: {
        Rank: (entry) => h("span", { class: "medal", "data-rank": entry.rank }, figure(entry.rank)),
        Player: (entry) => entry.player,
        Score: (entry) => figure(entry.score),
        Result: progress,
        Date: (entry) => when(entry.finished_at),
        Game: (entry) => h("a", { href: `#/games/${entry.game}/replay` }, "Replay"),
      },
    }),
  ]);
  const scenarios = others.some((other) => other.id === scenario.id) ? others : [...others, scenario];
  return {
    title: `Leaders of ${scenarioName(scenario)}`,
    element: h("div", { class: "sheet" },
      h("header", {}, h("h1", {}, "Leaderboard"), playButtons(scenario.id)),
      h("nav", { class: "tabs", "aria-label": "Scenario" },
        ...scenarios.map((other) => tab(scenarioName(other), `#/leaderboards/${other.id}/${period}`, other.id === scenario.id)),
        more && tab("More…", "#/scenarios", false)),
      h("section", { class: "panel" },
        h("nav", { class: "tabs", "aria-label": "Period" },
          ...Object.entries(PERIODS).map(([key, label]) => tab(label, `#/leaderboards/${scenario.id}/${key}`, key === period))),
        table)),
  };
}

/** @type {(label: string, href: string, current: boolean) => HTMLElement} */
const tab = (label, href, current) => h("a", { href, "aria-current": current && "true" }, label);
