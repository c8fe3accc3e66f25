/** @import {Game, Scenario} from "../../ants.js" */
/** @import {Contest} from "../api/contests.js" */
import { client } from "../api/client.js";
import { isDaily } from "../api/daily.js";
import { nextRoundButton } from "../contest/rounds.js";
import { contestName } from "../contest/words.js";
import { loadDailyResult } from "../daily/result.js";
import { editorLink } from "../editor/links.js";
import { showResult } from "../game/result.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { roundName } from "../ui/words.js";
import { startGame } from "./start.js";

/**
 * Opens the end screen.
 * @param {Game} game
 * @param {Scenario} scenario
 * @param {boolean} mine
 * @param {Contest} [contest]
 */
export function showEnding(game, scenario, mine, contest) {
  showResult({ client, root: document }, game, {
    standing: mine && game.contest && isDaily(game.contest) ? loadDailyResult(game.contest)
      : contest && h("p", { class: "rank" }, `${roundName(game, contest.rounds)}, attempt ${game.attempt}, in ${contestName(contest)}`),
    actions: [
      rematchButton(game, scenario, mine, contest),
      linkButton("Watch replay", `#/games/${game.id}/replay`),
      (mine && editorLink(game)) || (!game.contest && linkButton("Other scenarios", "#/scenarios")),
    ],
    links: [
      game.scenario && !game.contest && linkButton("Leaderboard", `#/leaderboards/${game.scenario}`, "quiet"),
      game.contest && mine && !isDaily(game.contest) && linkButton("The contest", `#/contests/${game.contest}?attempt=${game.attempt}`, "quiet"),
      mine && linkButton("Choose a name", "#/account", "quiet"),
    ],
  });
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
