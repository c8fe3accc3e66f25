/** @import {Contest} from "../api/contests.js" */
/** @import {Game, Scenario} from "../api/types.js" */
import { getEntry, getLeaderboard } from "../api/client.js";
import { isDaily } from "../api/daily.js";
import { nextRoundButton } from "../contest/rounds.js";
import { contestName } from "../contest/words.js";
import { loadDailyResult } from "../daily/result.js";
import { button, linkButton, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/sprites.js";
import { counted, figure, roundName } from "../ui/words.js";
import { startGame } from "./start.js";

/** @type {Record<string, string | undefined>} */
const REASONS = {
  bees_vanquished: "Every bee is vanquished. Long live the queen!",
  queen_reached: "A bee reached the queen.",
  queen_slain: "An ant that had to live has died.",
  out_of_turns: "Time ran out with bees still about.",
  resigned: "The colony gave up the fight.",
};

/**
 * Opens the end screen.
 * @param {Game} game
 * @param {Scenario} scenario
 * @param {boolean} mine
 * @param {Contest} [contest]
 */
export function showEnding(game, scenario, mine, contest) {
  const won = game.status === "won";
  const rank = mine && game.contest && isDaily(game.contest) ? loadDailyResult(game.contest) : rankLine(game, contest);

  const figures = { Turns: game.turn, "Bees vanquished": game.bees_vanquished, "Food spent": game.food_spent };
  const art = h("div", { class: "medallion" }, won ? sprite("queen") : sprite("wings", "bee"));
  const dialog = openDialog(won ? "Victory!" : "Defeat", { art, kind: `ending ${game.status}` },
    h("p", {}, REASONS[game.end_reason ?? ""]),
    h("p", { class: "score" }, figure(game.score), h("small", {}, " points")),
    rank,
    h("dl", {}, ...Object.entries(figures).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, figure(value))))),
    h("div", { class: "actions" },
      rematchButton(game, scenario, mine, contest),
      linkButton("Watch replay", `#/games/${game.id}/replay`),
      !game.contest && linkButton("Other scenarios", "#/scenarios")),
    h("div", { class: "actions" },
      game.scenario && !game.contest && linkButton("Leaderboard", `#/leaderboards/${game.scenario}`, "quiet"),
      game.contest && mine && !isDaily(game.contest) && linkButton("The contest", `#/contests/${game.contest}?attempt=${game.attempt}`, "quiet"),
      mine && linkButton("Choose a name", "#/account", "quiet"),
      button("Close", () => dialog.close(), "quiet")));
  // The focus stays off the buttons, since a key held for the last turn would press one.
  dialog.tabIndex = -1;
  dialog.focus();
}

/**
 * @param {Game} game
 * @param {Scenario} scenario
 * @param {boolean} mine
 * @param {Contest} [contest]
 */
export function rematchButton(game, scenario, mine, contest) {
  if (game.contest) return nextRoundButton(game, mine, contest);
  const setting = game.scenario ? { scenario: game.scenario } : { definition: scenario.definition };
  return button(mine ? "Rematch" : "Play this yourself", () => startGame({ ...setting, turn_seconds: game.turn_seconds }), "primary");
}

/**
 * @param {Game} game
 * @param {Contest} [contest]
 */
function rankLine(game, contest) {
  const line = h("p", { class: "rank", "aria-live": "polite" }, "Looking up the rank…");
  describeRank(game, contest).then((text) => (line.textContent = text), () => (line.textContent = "The rank is not available just now."));
  return line;
}

/**
 * @param {Game} game
 * @param {Contest} [contest]
 */
async function describeRank(game, contest) {
  const { id, ranked, scenario, player_id } = game;
  if (contest) return `${roundName(game, contest.rounds)}, attempt ${game.attempt}, in ${contestName(contest)}`;
  if (!ranked || !scenario) return "This game is unranked.";
  const [entry, board] = await Promise.all([getEntry(scenario, player_id), getLeaderboard(scenario, { limit: 1 })]);
  const standing = `${figure(entry.rank)} of ${counted(board.player_count, "player")}`;
  return entry.game === id ? `Rank ${standing}` : `Rank ${standing}, with a best of ${figure(entry.score)}`;
}
