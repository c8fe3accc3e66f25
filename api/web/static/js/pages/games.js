/** @import {Summary} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { listGames } from "../api/client.js";
import { currentPlayer, refreshPlayer } from "../api/session.js";
import { h } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-list.js";
import { showError } from "../ui/toast.js";
import { figure, progress, when } from "../ui/words.js";

const PAGE_SIZE = 10;
const NONE_YET = "You have no games yet.";

/** @type {Record<string, (game: Summary) => Node | string>} */
const COLUMNS = {
  Scenario: (game) => game.scenario ?? "custom",
  Progress: progress,
  Score: (game) => figure(game.score),
  Date: (game) => when(game.updated_at),
  Game(game) {
    if (game.status !== "active") return h("a", { href: `#/games/${game.id}/replay` }, "Replay");
    return h("a", { href: `#/games/${game.id}`, class: "button small" }, game.player_id === currentPlayer()?.id ? "Resume" : "Watch");
  },
};

/** @type {Page} */
export async function gamesPage() {
  const [mine, live] = await Promise.all([myGames(), pagedTable({
    fetchPage: (cursor) => listGames({ status: "active", cursor, limit: PAGE_SIZE }),
    columns: { Player: (game) => game.player, ...COLUMNS },
    empty: "Nobody is playing just now.",
  })]);
  return {
    title: "Games",
    element: h("div", { class: "sheet" },
      h("h1", {}, "Games"),
      h("section", { class: "panel", "aria-label": "Your games" }, h("h2", {}, "Your games"), mine),
      h("section", { class: "panel", "aria-label": "In progress" }, h("h2", {}, "In progress"), live)),
  };
}

async function myGames() {
  // Games are listed by name, which may have been changed elsewhere.
  if (currentPlayer()) await refreshPlayer().catch(showError);
  const player = currentPlayer()?.name;
  if (!player) return h("p", { class: "empty" }, NONE_YET);
  return pagedTable({ fetchPage: (cursor) => listGames({ player, cursor, limit: PAGE_SIZE }), columns: COLUMNS, empty: NONE_YET });
}
