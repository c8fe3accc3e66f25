/** @import {Connection} from "../api/stream.js" */
/** @import {Game, Scenario} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { getGame, getGameScenario, getScenario } from "../api/client.js";
import { hasCode } from "../api/http.js";
import { currentPlayer, onPlayerChange } from "../api/session.js";
import { countdown } from "../game/countdown.js";
import { draftGame } from "../game/draft.js";
import { rematchButton, showEnding } from "../game/ending.js";
import { Hand } from "../game/hand.js";
import { showHelp } from "../game/help.js";
import { Match } from "../game/match.js";
import { Stage } from "../game/stage.js";
import { load, save } from "../storage.js";
import { ask, button, copy, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { progress, scenarioName } from "../ui/words.js";

const LAST_GAME = "ants.game";
const ENDING_DELAY_MS = 500;

/** @type {Record<Connection, string>} */
const CONNECTION_NOTES = { live: "", lost: "Connection lost. Reconnecting…", deleted: "This game has been deleted." };

/**
 * The player's unfinished game, or else a board that is ready for a first ant.
 * @type {Page}
 */
export async function homePage(_, signal) {
  const id = load(LAST_GAME);
  const last = id && await getGame(id).catch((error) => (hasCode(error, "not_found") ? undefined : Promise.reject(error)));
  if (last?.status === "active" && last.player_id === currentPlayer()?.id) {
    return liveGame(last, await getGameScenario(id), signal);
  }
  const scenario = await getScenario("default");
  return liveGame(draftGame(scenario), scenario, signal);
}

/**
 * A game, to play if it is the player's own and otherwise to watch.
 * @type {Page}
 */
export async function gamePage([id], signal) {
  const [game, scenario] = await Promise.all([getGame(id), getGameScenario(id)]);
  return liveGame(game, scenario, signal);
}

/**
 * @param {Game} game
 * @param {Scenario} scenario
 * @param {AbortSignal} signal
 */
function liveGame(game, scenario, signal) {
  signal.throwIfAborted();
  const connection = h("p", { class: "connection", role: "status" });
  const stage = new Stage(scenario, game, (shown) => hand.palette.dimBeyond(shown.food));
  const match = new Match(game, {
    signal,
    onConnection: (state) => (connection.textContent = CONNECTION_NOTES[state]),
    async onUpdate(latest, events) {
      showRole();
      await stage.play(latest, events);
      if (latest.status !== "active") setTimeout(finish, ENDING_DELAY_MS);
    },
  });
  const hand = new Hand(match, stage, scenario, signal);
  const clock = game.turn_seconds ? countdown(() => match.game, signal) : undefined;
  const dock = h("div", { class: "dock" });
  const resign = button("Resign", async () => {
    if (await ask({ title: "Resign?", text: "The game will count as lost.", yes: "Resign" })) await match.resign();
  }, "quiet");
  const share = button("Copy watch link", () => copy("Watch link", `${location.origin}/#/games/${match.game.id}`), "quiet");
  const replay = linkButton("Replay", "#/", "quiet");
  let role = "";

  function showRole() {
    const { id, status } = match.game;
    // The dock changes with the end screen, so as not to give the ending away.
    if (role && status !== "active") return;
    const next = `${id} ${hand.playing}`;
    if (role === next) return;
    role = next;
    if (id) history.replaceState(null, "", `#/games/${id}`);
    if (id && hand.playing) save(LAST_GAME, id);
    replay.href = `#/games/${id}/replay`;
    share.hidden = replay.hidden = !id;
    drawDock();
  }

  function drawDock() {
    const { id, status, player } = match.game;
    resign.hidden = !id || !hand.playing;
    stage.cursor.hold(hand.playing ? hand.palette.tool : undefined);
    stage.board.element.toggleAttribute("data-untouched", !id);
    if (hand.playing) {
      if (!dock.contains(hand.endTurnButton)) fill(dock, hand.palette.element, bar(hand.palette.tip, clock, hand.endTurnButton));
    } else if (status === "active") {
      fill(dock, bar(h("p", { class: "tip" }, h("b", { class: "live" }, "Live"), ` You are watching ${player}.`), clock,
        rematchButton(match.game, scenario, false)));
    } else {
      fill(dock, bar(h("p", { class: "tip" }, h("b", {}, progress(match.game))),
        button("Result", () => showEnding(match.game, scenario, match.mine)), rematchButton(match.game, scenario, match.mine)));
    }
  }

  function finish() {
    if (signal.aborted) return;
    drawDock();
    for (const question of document.querySelectorAll("dialog")) question.close();
    showEnding(match.game, scenario, match.mine);
  }

  onPlayerChange(showRole, signal);
  showRole();
  stage.jump(game);
  return {
    title: scenarioName(scenario),
    element: stage.layout([connection, dock], [button("How to play", showHelp, "quiet"), share, replay, resign]),
  };
}

/** @param {...(HTMLElement | undefined)} children */
const bar = (...children) => h("div", { class: "bar" }, ...children);
