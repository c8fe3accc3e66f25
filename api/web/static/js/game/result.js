/** @import {Game} from "../../ants.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Venue} from "./venue.js" */
import { button, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/sprites.js";
import { counted, figure } from "../ui/words.js";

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
 * @param {Pick<Venue, "client" | "root">} venue
 * @param {Game} game
 * @param {{actions: Child[], links: Child[], standing?: HTMLElement}} offer The standing takes the place of the rank.
 */
export function showResult(venue, game, { actions, links, standing = rankLine(venue, game) }) {
  const won = game.status === "won";
  const figures = { Turns: game.turn, "Bees vanquished": game.bees_vanquished, "Food spent": game.food_spent };
  const art = h("div", { class: "medallion" }, won ? sprite("queen") : sprite("wings", "bee"));
  const dialog = openDialog(won ? "Victory!" : "Defeat", { art, kind: `ending ${game.status}`, root: venue.root },
    h("p", {}, REASONS[game.end_reason ?? ""]),
    h("p", { class: "score" }, figure(game.score), h("small", {}, " points")),
    standing,
    h("dl", {}, ...Object.entries(figures).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, figure(value))))),
    h("div", { class: "actions" }, ...actions),
    h("div", { class: "actions" }, ...links, button("Close", () => dialog.close(), "quiet")));
  // The focus stays off the buttons, since a key held for the last turn would press one.
  dialog.tabIndex = -1;
  if (dialog.contains(venue.root.activeElement)) dialog.focus();
}

/**
 * @param {Pick<Venue, "client">} venue
 * @param {Game} game
 */
function rankLine(venue, game) {
  const line = h("p", { class: "rank", "aria-live": "polite" }, "Looking up the rank…");
  describeRank(venue, game).then((text) => (line.textContent = text), () => (line.textContent = "The rank is not available just now."));
  return line;
}

/**
 * @param {Pick<Venue, "client">} venue
 * @param {Game} game
 */
async function describeRank({ client }, { id, ranked, scenario, player_id }) {
  if (!ranked || !scenario) return "This game is unranked.";
  const { rank, player_count = rank, game, score } = await client.getEntry(scenario, player_id);
  const standing = `Rank ${figure(rank)} of ${counted(player_count, "player")}`;
  return game === id ? standing : `${standing}, with a best of ${figure(score)}`;
}
