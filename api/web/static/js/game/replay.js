/** @import {Game, Scenario} from "../../ants.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Venue} from "./venue.js" */
import { sleep } from "../client/http.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/toast.js";
import { progress } from "../ui/words.js";
import { Playhead } from "./playhead.js";
import { Stage } from "./stage.js";

const SHORTEST_TURN_MS = 900;

/**
 * A game so far, turn by turn. The server supplies every position.
 * @param {Venue} venue
 * @param {Scenario} scenario
 * @param {Game} last
 * @param {{turn: string | null, onShow: (shown: Game, stop: number) => void}} options The turn is the first to show, as someone typed it.
 */
export async function openReplay(venue, scenario, last, { turn, onShow }) {
  const { client, root, signal } = venue;
  const asked = Math.max(Math.trunc(Number(turn)) || 0, 0);
  const [lastTurnBegan, turnAsked] = await Promise.all([last.turn, Math.min(asked, last.turn)].map((turn) => client.getGame(last.id, { turn })));
  // Moves made in the last turn, or a resignation, need a stop of their own.
  const end = last.turn + (lastTurnBegan.version < last.version ? 1 : 0);
  const start = asked >= end ? { stop: end, game: last } : { stop: asked, game: turnAsked };

  const slider = h("input", { type: "range", min: 0, max: end, value: start.stop, "aria-label": "Turn" });
  const caption = h("output");
  const toggle = button("Play", () => void (playing ? pause() : play()), "primary");
  const stage = new Stage(venue, scenario, start.game, (shown) => {
    const stop = shown.version === last.version ? end : shown.turn;
    caption.textContent = shown.status === "active" ? `Turn ${shown.turn} of ${last.turn}` : progress(shown);
    slider.setAttribute("aria-valuetext", caption.textContent);
    if (playing) slider.valueAsNumber = stop;
    if (!signal.aborted) onShow(shown, stop);
  });
  const playhead = new Playhead(client, stage, start, { stop: end, game: last });
  /** @type {object | undefined} Stands for the present run of Play. */
  let playing;

  function pause() {
    playing = undefined;
    toggle.textContent = "Play";
    slider.valueAsNumber = playhead.target;
  }

  /** @param {unknown} error */
  function fail(error) {
    pause();
    showError(error, root);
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
        await Promise.all([playhead.moveTo(playhead.target + 1, { animated: true }), sleep(SHORTEST_TURN_MS)]);
      }
      if (playing === run) pause();
    } catch (error) {
      fail(error);
    }
  }

  /** @param {...Child} actions */
  function layout(...actions) {
    const back = button("Back", () => seek(playhead.target - 1));
    const next = button("Next", () => seek(playhead.target + 1, { animated: true }));
    stage.jump(start.game);
    stage.log.restartAt(start.game);
    return stage.layout([h("div", { class: "dock" }, h("div", { class: "bar scrubber" }, toggle, back, next, slider, caption))], actions);
  }

  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  return { stage, layout };
}
