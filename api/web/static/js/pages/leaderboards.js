/** @import {Entry, Query, Scenario} from "../../ants.js" */
/** @import {Page} from "../router.js" */
import { getDistribution, getLeaderboard, getScenario, listScenarios, listWinners } from "../api/client.js";
import { currentPlayer } from "../api/session.js";
import { scoreChart } from "../leaderboard/charts.js";
import { boardLink, kindOf, periodName, playerLink, replayLink } from "../leaderboard/words.js";
import { playButtons } from "../play/start.js";
import { h } from "../ui/dom.js";
import { editionOf, EDITIONS } from "../ui/editions.js";
import { keepFresh, Part } from "../ui/live.js";
import { liveTable } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { counted, figure, progress, scenarioName, when } from "../ui/words.js";

const PERIODS = { all: "All time", month: "This month", week: "This week", day: "Today" };
// Enough for every built-in, and they come first.
const SCENARIOS_FETCHED = 24;
const BARS = 12;
const WINNERS_SHOWN = 10;

/** @type {Page} */
export async function leaderboardsPage([id = "default", period = "all"], signal) {
  // A period is a kind, for the present one, or the name of any.
  const isPresent = Object.hasOwn(PERIODS, period);
  const which = isPresent ? { period } : { date: period };
  const kind = isPresent ? period : kindOf(period);
  const winnersKind = kind === "all" ? "week" : kind;
  const [count, board, spread, winners] = [new Part(), new Part(), new Part(), new Part()];

  async function draw() {
    const me = currentPlayer()?.id;
    const [scores, mine] = await Promise.all([
      getDistribution(id, { ...which, buckets: BARS }),
      me ? getLeaderboard(id, { ...which, players: me }).then((page) => page.items.at(0)) : undefined,
    ]);
    const players = `${isPresent ? "" : `${periodName(scores)}: `}${counted(scores.player_count, "player")}`;
    await Promise.all([
      count.show([players], () => h("p", { class: "aside" }, `${players}. Days, weeks and months are in UTC.`)),
      spread.show([scores, mine], () => scores.player_count > 0 && scoreChart(scores, mine)),
      board.show([me, mine], () => leaders(id, which, mine)),
      winners.show([me], () => pastWinners(id, winnersKind)),
    ]);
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
        count.element, spread.element, board.element),
      h("section", { class: "panel", "aria-label": "Past winners" }, h("h2", {}, `Past winners, by ${winnersKind}`), winners.element)),
  };
}

/**
 * @param {string} id
 * @param {Query} which
 * @param {Entry | undefined} mine
 */
function leaders(id, which, mine) {
  const me = currentPlayer()?.id;
  return liveTable({
    fetchPage: (cursor) => getLeaderboard(id, { ...which, cursor }),
    memoryKey: "leaders",
    pinned: mine,
    highlight: (entry) => entry.player_id === me,
    empty: "Nobody has finished a game here in this period. The top spot is yours to take.",
    columns: {
      Rank: (entry) => h("span", { class: "medal", "data-rank": entry.rank }, figure(entry.rank)),
      Player: (entry) => h("span", {}, playerLink(entry), entry.player_id === me && h("small", { class: "mark" }, "you")),
      Score: (entry) => figure(entry.score),
      Result: progress,
      Date: (entry) => when(entry.finished_at),
      Game: replayLink,
    },
  });
}

/**
 * @param {string} id
 * @param {string} period
 */
function pastWinners(id, period) {
  return liveTable({
    fetchPage: (cursor) => listWinners(id, { period, cursor, limit: WINNERS_SHOWN }),
    memoryKey: "winners",
    highlight: (entry) => entry.player_id === currentPlayer()?.id,
    empty: `Nobody has won a ${period} here yet.`,
    columns: { Period: boardLink, Player: playerLink, Score: (entry) => figure(entry.score), Game: replayLink },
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
