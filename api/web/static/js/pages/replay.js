/** @import {Page} from "../router.js" */
import { forkGame, getGame, getGameScenario, getReplay } from "../api/client.js";
import { getContest } from "../api/contests.js";
import { unlessMissing } from "../api/http.js";
import { Playhead } from "../game/playhead.js";
import { Stage } from "../game/stage.js";
import { openNewGame } from "../game/start.js";
import { linkTo, setAddress } from "../router.js";
import { button, copy, download, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/toast.js";
import { progress, scenarioName } from "../ui/words.js";

const SHORTEST_TURN_MS = 900;

/**
 * A game so far, turn by turn. The server supplies every position.
 * @type {Page}
 */
export async function replayPage([id], signal, query) {
  const [last, scenario] = await Promise.all([getGame(id), getGameScenario(id)]);
  const contest = last.contest ? await getContest(last.contest).catch(unlessMissing) : undefined;
  const asked = Math.max(Math.trunc(Number(query.get("turn"))) || 0, 0);
  const [lastTurnBegan, turnAsked] = await Promise.all([last.turn, Math.min(asked, last.turn)].map((turn) => getGame(id, { turn })));
  // Moves made in the last turn, or a resignation, need a stop of their own.
  const end = last.turn + (lastTurnBegan.version < last.version ? 1 : 0);
  const start = asked >= end ? { stop: end, game: last } : { stop: asked, game: turnAsked };

  const slider = h("input", { type: "range", min: 0, max: end, value: start.stop, "aria-label": "Turn" });
  const caption = h("output");
  const toggle = button("Play", () => void (playing ? pause() : play()), "primary");
  const fork = button("Play on from here", () => {
    const { version } = stage.animator.shown;
    return openNewGame(() => forkGame(last.id, version));
  }, "quiet");
  const stage = new Stage(scenario, start.game, (shown) => {
    caption.textContent = shown.status === "active" ? `Turn ${shown.turn} of ${last.turn}` : progress(shown);
    slider.setAttribute("aria-valuetext", caption.textContent);
    fork.disabled = shown.status !== "active";
    if (playing) slider.valueAsNumber = stopShown();
    if (!signal.aborted) setAddress(address());
  });
  const playhead = new Playhead(stage, start, { stop: end, game: last });
  /** @type {object | undefined} Stands for the present run of Play. */
  let playing;

  const stopShown = () => (stage.animator.shown.version === last.version ? end : stage.animator.shown.turn);
  const address = () => `games/${last.id}/replay?turn=${stopShown()}`;

  function pause() {
    playing = undefined;
    toggle.textContent = "Play";
    slider.valueAsNumber = playhead.target;
  }

  /** @param {unknown} error */
  function fail(error) {
    pause();
    showError(error);
  }

  /**
   * @param {number} stop
   * @param {{animated?: boolean}} [how]
   */
  function seek(stop, how) {
    playhead.moveTo(stop, how).catch(fail);
    pause();
  }

  async function play() {
    const run = (playing = {});
    toggle.textContent = "Pause";
    try {
      if (playhead.target === end) await playhead.moveTo(0);
      while (playing === run && !signal.aborted && playhead.target < end) {
        const step = playhead.moveTo(playhead.target + 1, { animated: true });
        await Promise.all([step, new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS))]);
      }
      if (playing === run) pause();
    } catch (error) {
      fail(error);
    }
  }

  async function saveReplay() {
    download(`ants-${last.id}.json`, new Blob([JSON.stringify(await getReplay(last.id))], { type: "application/json" }));
  }

  const back = button("Back", () => seek(playhead.target - 1));
  const next = button("Next", () => seek(playhead.target + 1, { animated: true }));
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  stage.hud.roundCount = contest?.rounds;
  stage.jump(start.game);
  stage.log.restartAt(start.game);

  // Forks and exports need the seed, which a ranked game hides until it is over, and a contest until it has closed.
  const seedKnown = last.seed !== undefined || contest?.status === "closed";
  return {
    title: `Replay of ${scenarioName(scenario)}`,
    element: stage.layout([h("div", { class: "dock" }, h("div", { class: "bar scrubber" }, toggle, back, next, slider, caption))], [
      last.status === "active" && linkButton("Back to the game", `#/games/${last.id}`, "quiet"),
      contest && linkButton("The contest", `#/contests/${contest.id}`, "quiet"),
      button("Copy link", () => copy("Replay link", linkTo(address())), "quiet"),
      seedKnown && fork,
      seedKnown && button("Download", saveReplay, "quiet"),
    ]),
  };
}
