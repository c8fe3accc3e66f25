// How a player did in a daily challenge: their rank, the spread of scores, their streak, and a line to share.

/** @import {Contest, Progress} from "../api/contests.js" */
/** @import {ScoreCount} from "../api/daily.js" */
import { getContest } from "../api/contests.js";
import { dateOf, getDailyScores } from "../api/daily.js";
import { linkTo } from "../router.js";
import { button, copy } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { histogram } from "../ui/histogram.js";
import { counted, figure } from "../ui/words.js";

const MOST_BARS = 6;
const BAR_WIDTHS = [10, 20, 50, 100, 200, 500, 1000];

/**
 * @param {Contest} daily
 * @param {Progress} me Has finished their game.
 * @param {ScoreCount[]} scores
 */
export function dailyResult(daily, me, scores) {
  // The scores were read a moment apart from the rank, and may lack the latest.
  const players = Math.max(scores.reduce((sum, count) => sum + count.players, 0), me.rank ?? 1);
  const rank = `${figure(me.rank ?? players)} of ${figure(players)}`;
  const streak = counted(me.streak ?? 1, "day");
  const line = `Ants daily ${dateOf(daily)}: ${me.wins > 0 ? "won" : "lost"}, ${counted(me.score, "point")}, rank ${rank}, streak ${streak}. ${linkTo("daily")}`;
  return [
    h("p", { class: "rank" }, `Rank ${rank}${daily.status === "closed" ? "" : " so far"} · `, h("span", {}, `Streak: ${streak}`)),
    scores.length > 0 && scoreSpread(scores, me.score),
    button("Copy result", () => copy("Result", line), "primary"),
  ];
}

/** @param {string} id Gives the result at once for the end screen, and fills it in when the server answers. */
export function loadDailyResult(id) {
  const element = h("div", { class: "daily-result", "aria-live": "polite" }, h("p", { class: "rank" }, "Looking up the rank…"));
  async function load() {
    const daily = await getContest(id);
    if (!daily.me) throw new Error("Sign in again to see your rank.");
    fill(element, ...dailyResult(daily, daily.me, (await getDailyScores(daily)).items));
  }
  load().catch(() => fill(element, h("p", { class: "rank" }, "Your game counts, but its rank could not be loaded."), button("Try again", load)));
  return element;
}

/**
 * Leaves out the empty ranges, since every win is thousands of points above every loss.
 * @param {ScoreCount[]} scores
 * @param {number} mine
 */
function scoreSpread(scores, mine) {
  /** @type {(score: number, width: number) => number} */
  const floor = (score, width) => score - (score % width);
  /** @param {number} width */
  const starts = (width) => [...new Set(scores.map(({ score }) => floor(score, width)))].reverse();
  const width = BAR_WIDTHS.find((each) => starts(each).length <= MOST_BARS) ?? 1000;
  return histogram(starts(width).map((from) => {
    const count = scores.reduce((sum, { score, players }) => sum + (floor(score, width) === from ? players : 0), 0);
    const yours = floor(mine, width) === from;
    return { from, count, yours, label: `${figure(from)} to ${figure(from + width - 1)}: ${counted(count, "player")}${yours ? ", including you" : ""}` };
  }), "Players by score");
}
