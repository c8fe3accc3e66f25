/** @import {List, Summary} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { deleteGame, importReplay, listGames, listGamesByLastMove } from "../api/client.js";
import { hasCode, unlessMissing } from "../api/http.js";
import { currentPlayer } from "../api/session.js";
import { openNewGame } from "../game/start.js";
import { ask, button, filePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { toast } from "../ui/toast.js";
import { figure, progress, when } from "../ui/words.js";

const PAGE_SIZE = 10;
const MOST_REPLAY_BYTES = 1 << 20;

/** @type {Record<string, (game: Summary) => Node | string>} */
const COLUMNS = {
  Scenario: (game) => h("span", {}, gameName(game),
    !game.ranked && h("small", { class: "mark" }, game.forked_from ? "fork" : "unranked")),
  Progress: progress,
  Score: (game) => figure(game.score),
  Date: (game) => when(game.updated_at),
  Game: gameLink,
};

/** @type {Page} */
export async function gamesPage(_, __, query) {
  const unfinished = query.get("status") === "active";
  const [mine, live] = await Promise.all([myGames(unfinished), gamesInProgress()]);
  return {
    title: "Games",
    element: h("div", { class: "sheet" },
      h("header", {}, h("h1", {}, "Games"), filePicker("Open a replay file", ".json,application/json", openReplay)),
      h("section", { class: "panel", "aria-label": "Your games" },
        h("div", { class: "spread" }, h("h2", {}, "Your games"), tabs("Which games", [
          { name: "All", href: "#/games", current: !unfinished },
          { name: "Unfinished", href: "#/games?status=active", current: unfinished },
        ])), mine),
      h("section", { class: "panel", "aria-label": "In progress" }, h("h2", {}, "In progress"), live)),
  };
}

/** @param {boolean} unfinished */
function myGames(unfinished) {
  const player = currentPlayer()?.id;
  const status = unfinished ? "active" : undefined;
  return pagedTable({
    fetchPage: async (cursor) => (player && await listGames({ player, status, cursor, limit: PAGE_SIZE }).catch(unlessMissing)) || { items: [] },
    memoryKey: "mine",
    columns: { ...COLUMNS, Game: (game) => h("div", { class: "row-actions" }, !game.ranked && deleteButton(game), gameLink(game)) },
    empty: !player ? "You are not signed in. If you have played before, sign in under Account." : unfinished ? "You have no unfinished games." : "You have no games yet.",
  });
}

function gamesInProgress() {
  /** @type {List<Summary> | undefined} */
  let batch;
  return pagedTable({
    async fetchPage() {
      if (!batch?.items.length) batch = await listGamesByLastMove({ cursor: batch?.next_cursor });
      const items = batch.items.splice(0, PAGE_SIZE);
      return { items, next_cursor: batch.items.length > 0 ? "within the batch" : batch.next_cursor };
    },
    memoryKey: "live",
    columns: { Player: (game) => game.player, ...COLUMNS },
    empty: "Nobody is playing just now.",
  });
}

/** @param {Summary} game */
function gameName({ scenario_title, scenario }) {
  return scenario_title || scenario || "Custom game";
}

/** @param {Summary} game */
function gameLink({ id, status, player_id }) {
  if (status !== "active") return h("a", { href: `#/games/${id}/replay` }, "Replay");
  return h("a", { href: `#/games/${id}`, class: "button small" }, player_id === currentPlayer()?.id ? "Resume" : "Watch");
}

/** @param {Summary} game */
function deleteButton(game) {
  const element = button("Delete", async () => {
    const text = `${gameName(game)}, ${progress(game).toLowerCase()}, will be erased for good.`;
    if (!await ask({ title: "Delete this game?", text, yes: "Delete" })) return;
    await deleteGame(game.id).catch(unlessMissing);
    element.closest("tr")?.remove();
    toast("Game deleted.");
  }, "quiet");
  return element;
}

/** @param {File} file */
async function openReplay(file) {
  if (file.size > MOST_REPLAY_BYTES) throw new Error("That file is too large: a replay has at most 1 MiB.");
  // Importing needs a player, and a wrong file is no reason to sign a visitor up.
  const content = await new Response(file).json().catch(() => undefined);
  if (!content?.format || !content.definition) throw new Error("That file is not a replay. A replay's page has a Download button, which saves one.");
  return openNewGame(() => importReplay(file), "/replay").catch((error) => {
    throw hasCode(error, "malformed_request", "invalid_request") ? new Error(`That replay cannot be played: ${error.message}`) : error;
  });
}
