/** @import {Contest} from "../api/contests.js" */
/** @import {Game, Scenario} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { getGame, getGameScenario, getScenario, listGames } from "../api/client.js";
import { getContest } from "../api/contests.js";
import { isDaily } from "../api/daily.js";
import { unlessMissing } from "../api/http.js";
import { currentPlayer, lapsedPlayer, onPlayerChange } from "../api/session.js";
import { Referee } from "../contest/referee.js";
import { roundsInProgress } from "../contest/rounds.js";
import { countdown } from "../game/countdown.js";
import { draftGame } from "../game/draft.js";
import { rematchButton, showEnding } from "../game/ending.js";
import { Hand } from "../game/hand.js";
import { showHelp } from "../game/help.js";
import { Match } from "../game/match.js";
import { Stage } from "../game/stage.js";
import { takeUnansweredNote } from "../game/unanswered.js";
import { linkTo, setAddress } from "../router.js";
import { ask, button, copy, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice, toast } from "../ui/toast.js";
import { progress, scenarioName } from "../ui/words.js";

const ENDING_DELAY_MS = 500;

/**
 * The unfinished game or round that the player moved in last, or else a board that is ready for a first ant.
 * @type {Page}
 */
export async function homePage(_, signal, query) {
  const player = currentPlayer()?.id;
  const last = player && await lastMovedIn(player);
  const { title, element } = await (last ? gamePage([last.id], signal, query) : getScenario("default").then((first) => liveGame(draftGame(first), first, signal)));
  const offer = h("a", { class: "daily-offer", href: "#/daily", "data-resumed": Boolean(last) }, h("b", {}, "Daily challenge"), "One new game, every day →");
  return { title, element: h("div", {}, !(last && isDaily(last.contest)) && offer, element) };
}

/** @param {string} player */
async function lastMovedIn(player) {
  const [games, rounds] = await Promise.all([listGames({ player, sort: "moved", limit: 1 }).catch(unlessMissing), roundsInProgress(player)]);
  return [...games?.items ?? [], ...rounds.map(({ game }) => game)].sort((a, b) => b.updated_at.localeCompare(a.updated_at)).at(0);
}

/**
 * A game, to play if it is the player's own and otherwise to watch.
 * @type {Page}
 */
export async function gamePage([id], signal) {
  const [game, scenario] = await Promise.all([getGame(id), getGameScenario(id)]);
  return liveGame(game, scenario, signal, game.contest ? await getContest(game.contest).catch(unlessMissing) : undefined);
}

/**
 * @param {Game} game
 * @param {Scenario} scenario
 * @param {AbortSignal} signal
 * @param {Contest} [contest]
 */
async function liveGame(game, scenario, signal, contest) {
  signal.throwIfAborted();
  const stage = new Stage(scenario, game, (shown) => hand.palette.dimBeyond(shown.food));
  const match = new Match(game, {
    signal,
    onConnection(connection) {
      notice("connection", connection === "lost" ? "Connection lost. Reconnecting…" : "");
      showRole();
    },
    async onUpdate(latest, events) {
      showRole();
      await stage.play(latest, events);
      if (latest.status !== "active") setTimeout(finish, ENDING_DELAY_MS);
    },
  });
  const hand = new Hand(match, stage, scenario, signal);
  const referee = contest && new Referee(contest, match);
  const clock = game.turn_seconds ? countdown(() => stage.animator.shown, signal) : undefined;
  const dock = h("div", { class: "dock" });
  const resign = button("Resign", async () => {
    if (await ask({ title: "Resign?", text: "The game will count as lost.", yes: "Resign" })) await match.resign();
  }, "quiet");
  const share = button("Copy watch link", () => copy("Watch link", linkTo(`games/${match.game.id}`)), "quiet");
  const replay = linkButton("Replay", "#/", "quiet");
  let role = "";

  function showRole() {
    const { id, status } = match.game;
    // The dock changes with the end screen, so as not to give the ending away.
    if (role && status !== "active") return;
    const next = `${id} ${hand.playing || match.connection} ${lapsedPlayer()?.id} ${referee?.ruling}`;
    if (role === next) return;
    role = next;
    if (id) setAddress(`games/${id}`);
    replay.href = `#/games/${id}/replay`;
    share.hidden = replay.hidden = !id || match.connection === "gone";
    drawDock();
  }

  function drawDock() {
    const { id } = match.game;
    resign.hidden = !id || !hand.playing;
    stage.cursor.hold(hand.playing ? hand.palette.tool : undefined);
    stage.board.element.toggleAttribute("data-untouched", !id);
    if (!hand.playing) fill(dock, bar(...onlookersControls()));
    else if (!dock.contains(hand.endTurnButton)) fill(dock, hand.palette.element, bar(hand.palette.tip, clock, hand.endTurnButton));
  }

  function onlookersControls() {
    const { game, connection, mine } = match;
    const rematch = rematchButton(game, scenario, mine, referee?.contest);
    const signedOut = game.player_id === lapsedPlayer()?.id;
    const signIn = [tip("Signed out", "Sign in again to go on."), clock, linkButton("Sign in", "#/account"), rematch];
    // The API answers alike for a contest's game that is deleted and for one that the visitor may no longer see.
    if (connection === "gone" && game.contest) return signedOut ? signIn : [tip("This game is private, or has been deleted."), rematch];
    if (connection === "gone") return [tip("This game has been deleted."), rematch];
    if (game.status !== "active") return [tip(progress(game)), button("Result", showResult), rematch];
    if (!match.open) return [tip(...referee?.ruling ?? ["Stopped", "This game takes no moves just now."]), rematch];
    if (signedOut) return signIn;
    if (connection === "live") return [tip("Live", `You are watching ${game.player}.`, "live"), clock, rematch];
    return [tip(connection === "lost" ? "Offline" : "Connecting", `This board of ${game.player}'s may be out of date.`), rematch];
  }

  function finish() {
    if (signal.aborted) return;
    drawDock();
    for (const question of document.querySelectorAll("dialog")) question.close();
    showResult();
  }

  function showResult() {
    showEnding(match.game, scenario, match.mine, referee?.contest);
  }

  onPlayerChange(showRole, signal);
  signal.addEventListener("abort", () => notice("connection", ""));
  stage.hud.roundCount = contest?.rounds;
  fill(stage.hud.controls, referee?.element, resign);
  stage.jump(game);
  await referee?.watch(signal, showRole);
  signal.throwIfAborted();
  showRole();
  const unanswered = takeUnansweredNote(game);
  if (unanswered) toast(unanswered, "refusal");
  stage.log.restartAt(game);
  return {
    title: scenarioName(scenario),
    element: stage.layout([dock], [button("How to play", showHelp, "quiet"), !game.contest && share, replay]),
  };
}

/** @param {...(HTMLElement | undefined)} children */
const bar = (...children) => h("div", { class: "bar" }, ...children);

/** @type {(state: string, detail?: string, kind?: string) => HTMLElement} */
const tip = (state, detail, kind) => h("p", { class: "tip", role: "status" }, h("b", { class: kind }, state), detail && ` ${detail}`);
