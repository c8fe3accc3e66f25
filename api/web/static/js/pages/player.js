/** @import {Entry} from "../../ants.js" */
/** @import {Page} from "../router.js" */
import { getPlayer, listEntries, listHistory } from "../api/client.js";
import { rankChart } from "../leaderboard/charts.js";
import { boardLink, replayLink, standing } from "../leaderboard/words.js";
import { h } from "../ui/dom.js";
import { keepFresh, Part } from "../ui/live.js";
import { liveTable } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { counted, figure } from "../ui/words.js";

const PERIODS = { month: "By month", week: "By week", day: "By day" };
const CHARTED = 12;

/** @type {Page} */
export async function playerPage([name, chosen, period = "week"], signal) {
  const [heading, ranks, history] = [new Part(), new Part(), new Part()];
  let player = await getPlayer(name);
  const { id } = player;

  async function draw() {
    const { items: bests } = await listEntries(id, { limit: 200 });
    const scenario = chosen ?? bests.at(0)?.scenario;
    await heading.show([player], () => h("header", {}, h("h1", {}, player.name),
      h("p", { class: "aside" }, `${counted(player.games_finished, "ranked game")}, ${figure(player.games_won)} won`)));
    if (!scenario) return ranks.show([], () => h("p", { class: "empty" }, "They have not finished a ranked game yet."));

    const { items: recent } = await listHistory(scenario, id, { period, limit: CHARTED });
    const best = bests.find((entry) => entry.scenario === scenario);
    await ranks.show([bests, recent], () => h("div", { class: "part" },
      tabs("Scenario", bests.map((entry) => ({
        name: entry.scenario_title || entry.scenario, href: `#/players/${id}/${entry.scenario}/${period}`, current: entry === best,
      }))),
      tabs("Period", Object.entries(PERIODS).map(([key, label]) => ({ name: label, href: `#/players/${id}/${scenario}/${key}`, current: key === period }))),
      best && h("p", {}, boardLink(best), `: rank ${standing(best)}, ahead of ${best.percentile}% of players.`),
      recent.length > 0 && rankChart([...recent].reverse())));
    await history.show([scenario], () => historyTable(scenario, id, period));
  }

  await draw();
  keepFresh(signal, async () => {
    player = await getPlayer(id);
    await draw();
  });
  return {
    title: player.name,
    element: h("div", { class: "sheet" }, heading.element,
      h("section", { class: "panel", "aria-label": "Rank over time" }, h("h2", {}, "Rank over time"), ranks.element, history.element)),
  };
}

/**
 * @param {string} scenario
 * @param {string} player
 * @param {string} period
 */
function historyTable(scenario, player, period) {
  return liveTable({
    fetchPage: (cursor) => listHistory(scenario, player, { period, cursor, limit: CHARTED }),
    memoryKey: "history",
    empty: "They have not finished a ranked game here.",
    columns: {
      Period: boardLink,
      Standing: standing,
      Score: (/** @type {Entry} */ entry) => figure(entry.score),
      Game: replayLink,
    },
  });
}
