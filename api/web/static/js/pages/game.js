/** @import {Game, Scenario} from "../../ants.js" */
/** @import {Contest} from "../api/contests.js" */
/** @import {Notice} from "../game/live.js" */
/** @import {Page} from "../router.js" */
import { getGame, getGameScenario, getScenario, listGames } from "../api/client.js";
import { getContest } from "../api/contests.js";
import { isDaily } from "../api/daily.js";
import { currentPlayer, lapsedPlayer, onPlayerChange } from "../api/session.js";
import { unlessMissing } from "../client/errors.js";
import { Referee } from "../contest/referee.js";
import { roundsInProgress } from "../contest/rounds.js";
import { editorLink } from "../editor/links.js";
import { feedPanel } from "../feed/panel.js";
import { draftGame } from "../game/draft.js";
import { LiveGame } from "../game/live.js";
import { rematchButton, showEnding } from "../play/ending.js";
import { takeUnansweredNote } from "../play/unanswered.js";
import { siteVenue } from "../play/venue.js";
import { linkTo, setAddress } from "../router.js";
import { button, copy, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { scenarioName } from "../ui/words.js";

/**
 * The unfinished game or round that the player moved in last, or else a board that is ready for a first ant.
 * @type {Page}
 */
export async function homePage(_, signal, query) {
  const player = currentPlayer()?.id;
  const last = player && await lastMovedIn(player);
  const { title, element } = await (last ? gamePage([last.id], signal, query) : getScenario("default").then((first) => liveGame(draftGame(first), first, signal)));
  const offer = h("a", { class: "daily-offer", href: "#/daily" }, h("b", {}, "Daily challenge"), "One new game, every day →");
  return { title, element: h("div", {}, !(last && isDaily(last.contest)) && offer, element, h("div", { class: "sheet" }, feedPanel(signal))) };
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
  /** @type {LiveGame} */
  const live = new LiveGame(siteVenue(signal), scenario, game, {
    excuse,
    rematch: () => rematchButton(match.game, scenario, match.mine, referee?.contest),
    showEnding: () => showEnding(match.game, scenario, match.mine, referee?.contest),
    onRole() {
      const { id } = match.game;
      if (id) setAddress(`games/${id}`);
      replay.href = `#/games/${id}/replay`;
      share.hidden = replay.hidden = !id || match.connection === "gone";
    },
  });
  const { match, stage } = live;
  const referee = contest && new Referee(contest, match);
  const share = button("Copy watch link", () => copy("Watch link", linkTo(`games/${match.game.id}`)), "quiet");
  const replay = linkButton("Replay", "#/", "quiet");

  /** @returns {Notice | undefined} */
  function excuse() {
    const gone = match.connection === "gone";
    // Without a token, a contest's game seems to be gone.
    if (match.game.player_id === lapsedPlayer()?.id && (gone ? game.contest : match.open)) {
      return { state: "Signed out", detail: "Sign in again to go on.", timed: true, action: linkButton("Sign in", "#/account") };
    }
    const [state, detail] = referee?.ruling ?? [];
    return state && !gone && match.game.status === "active" ? { state, detail } : undefined;
  }

  onPlayerChange(() => live.refresh(), signal);
  stage.hud.roundCount = contest?.rounds;
  stage.hud.draw(game);
  if (referee) stage.hud.controls.prepend(referee.element);
  await referee?.watch(signal, () => live.refresh());
  signal.throwIfAborted();
  const unanswered = takeUnansweredNote(game);
  if (unanswered) toast(unanswered, "refusal");
  return { title: scenarioName(scenario), element: live.layout(match.mine && editorLink(game, "quiet"), !game.contest && share, replay) };
}
