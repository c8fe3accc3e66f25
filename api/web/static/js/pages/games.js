/** @import {GameSummary} from "../../ants.js" */
/** @import {Contest} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { deleteGame, importReplay, listGames } from "../api/client.js";
import { currentPlayer } from "../api/session.js";
import { hasCode, unlessMissing } from "../client/errors.js";
import { roundsInProgress } from "../contest/rounds.js";
import { contestName } from "../contest/words.js";
import { openNewGame } from "../play/start.js";
import { ask, button, filePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keepFresh, Part } from "../ui/live.js";
import { liveTable } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { toast } from "../ui/toast.js";
import { figure, progress, roundName, unrankedMark, when } from "../ui/words.js";

const PAGE_SIZE = 10;
const MOST_REPLAY_BYTES = 1 << 20;

/** @type {Record<string, (game: GameSummary) => Node | string>} */
const COLUMNS = {
  Scenario: (game) => h("span", {}, gameName(game),
    !game.ranked && h("small", { class: "mark" }, unrankedMark(game))),
  Progress: progress,
  Score: (game) => figure(game.score),
  Date: (game) => when(game.updated_at),
  Game: gameLink,
};

/** @type {Page} */
export async function gamesPage(_, signal, query) {
  const unfinished = query.get("status") === "active";
  const [rounds, mine, live] = [new Part(), new Part(), new Part()];

  function draw() {
    const player = currentPlayer()?.id;
    return Promise.all([
      drawRounds(player),
      mine.show([player], () => myGames(player, unfinished, () => refresh())),
      live.show([player], gamesInProgress),
    ]);
  }

  /** @param {string | undefined} player */
  async function drawRounds(player) {
    const begun = player ? await roundsInProgress(player) : [];
    await rounds.show(begun, () => begun.length > 0 && roundsPanel(begun));
  }

  await draw();
  const refresh = keepFresh(signal, draw);
  return {
    title: "Games",
    element: h("div", { class: "sheet" },
      h("header", {}, h("h1", {}, "Games"), filePicker("Open a replay file", ".json,application/json", openReplay)),
      rounds.element,
      h("section", { class: "panel", "aria-label": "Your games" },
        h("div", { class: "spread" }, h("h2", {}, "Your games"), tabs("Which games", [
          { name: "All", href: "#/games", current: !unfinished },
          { name: "Unfinished", href: "#/games?status=active", current: unfinished },
        ])), mine.element),
      h("section", { class: "panel", "aria-label": "In progress" }, h("h2", {}, "In progress"), live.element)),
  };
}

/** @param {{contest: Contest, game: GameSummary}[]} rounds */
function roundsPanel(rounds) {
  return h("section", { class: "panel", "aria-label": "Your contest rounds" }, h("h2", {}, "Your contest rounds"),
    ...rounds.map(({ contest, game }) => h("div", { class: "spread" },
      h("p", {}, h("a", { href: `#/contests/${contest.id}` }, contestName(contest)), ` · ${roundName(game, contest.rounds)} · ${progress(game)}`),
      gameLink(game))));
}

/**
 * @param {string | undefined} player
 * @param {boolean} unfinished
 * @param {() => unknown} onDeleted
 */
function myGames(player, unfinished, onDeleted) {
  if (!player) return h("p", { class: "empty" }, "You are not signed in. If you have played before, sign in under Account.");
  const sort = unfinished ? "moved" : undefined;
  return liveTable({
    fetchPage: async (cursor) => await listGames({ player, sort, cursor, limit: PAGE_SIZE }).catch(unlessMissing) ?? { items: [] },
    memoryKey: "mine",
    columns: { ...COLUMNS, Game: (game) => h("div", { class: "row-actions" }, !game.ranked && deleteButton(game, onDeleted), gameLink(game)) },
    empty: `You have no ${unfinished ? "unfinished " : ""}games outside contests.`,
  });
}

function gamesInProgress() {
  return liveTable({
    fetchPage: (cursor) => listGames({ sort: "moved", cursor, limit: PAGE_SIZE }),
    memoryKey: "live",
    columns: { Player: (game) => game.player, ...COLUMNS },
    empty: "Nobody is playing just now.",
  });
}

/** @param {GameSummary} game */
function gameName({ scenario_title, scenario }) {
  return scenario_title || scenario || "Custom game";
}

/** @param {GameSummary} game */
function gameLink({ id, status, player_id }) {
  if (status !== "active") return h("a", { href: `#/games/${id}/replay` }, "Replay");
  return h("a", { href: `#/games/${id}`, class: "button small" }, player_id === currentPlayer()?.id ? "Resume" : "Watch");
}

/**
 * @param {GameSummary} game
 * @param {() => unknown} onDeleted
 */
function deleteButton(game, onDeleted) {
  return button("Delete", async () => {
    const text = `${gameName(game)}, ${progress(game).toLowerCase()}, will be erased for good.`;
    if (!await ask({ title: "Delete this game?", text, yes: "Delete" })) return;
    await deleteGame(game.id).catch(unlessMissing);
    await onDeleted();
    toast("Game deleted.");
  }, "quiet");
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
