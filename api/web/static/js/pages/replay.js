/** @import {Page} from "../router.js" */
import { eventsBetween, forkGame, getGame, getGameScenario } from "../api/client.js";
import { Stage } from "../game/stage.js";
import { button, copy, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/toast.js";
import { progress, scenarioName } from "../ui/words.js";

const SHORTEST_TURN_MS = 900;

/**
 * A game so far, turn by turn. The server supplies every position.
 * @type {Page}
 */
export async function replayPage([id], signal) {
  const [last, scenario, first] = await Promise.all([getGame(id), getGameScenario(id), getGame(id, { turn: 0 })]);
  // Moves made in the last turn, or a resignation, need a stop of their own.
  const lastTurnBegan = await getGame(id, { turn: last.turn });
  const end = last.turn + (lastTurnBegan.version < last.version ? 1 : 0);

  const slider = h("input", { type: "range", min: 0, max: end, value: 0, "aria-label": "Turn" });
  const caption = h("output");
  const stage = new Stage(scenario, first, (shown) => {
    caption.textContent = shown.status === "active" ? `Turn ${shown.turn} of ${last.turn}` : progress(shown);
    slider.setAttribute("aria-valuetext", caption.textContent);
  });
  const toggle = button("Play", () => {
    if (playing) pause();
    else play().catch(fail);
  }, "primary");
  let playing = false;
  let seeking = false;
  // Rises whenever the viewer takes over, which tells work in progress to stop.
  let run = 0;

  /** @param {number} stop */
  const position = async (stop) => (stop >= end ? last : getGame(id, { turn: stop }));

  function pause() {
    run++;
    playing = false;
    toggle.textContent = "Play";
  }

  /** @param {unknown} error */
  function fail(error) {
    pause();
    showError(error);
  }

  // One request at a time, always for where the slider is now, however fast it is dragged.
  async function seek() {
    pause();
    if (seeking) return;
    seeking = true;
    try {
      for (let stop = -1; stop !== slider.valueAsNumber;) {
        stop = slider.valueAsNumber;
        stage.jump(await position(stop));
        stage.log.clear();
      }
    } finally {
      seeking = false;
    }
  }

  async function animateNext() {
    const [thisRun, stop] = [run, slider.valueAsNumber];
    if (stop >= end) return;
    const [from, to] = await Promise.all([position(stop), position(stop + 1)]);
    const events = await eventsBetween(last.id, from.version, to.version);
    if (thisRun !== run) return;
    slider.valueAsNumber = stop + 1;
    stage.jump(from);
    await stage.play(to, events);
  }

  async function play() {
    if (slider.valueAsNumber >= end) slider.valueAsNumber = 0;
    const thisRun = ++run;
    playing = true;
    toggle.textContent = "Pause";
    while (thisRun === run && !signal.aborted && slider.valueAsNumber < end) {
      await Promise.all([animateNext(), new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS))]);
    }
    if (thisRun === run) pause();
  }

  const back = button("Back", () => {
    slider.stepDown();
    return seek();
  });
  const next = button("Next", () => {
    pause();
    animateNext().catch(fail);
  });
  const fork = button("Play on from here", async () => {
    location.hash = `#/games/${(await forkGame(last.id, (await position(slider.valueAsNumber)).version)).id}`;
  }, "quiet");
  slider.addEventListener("input", () => seek().catch(fail));
  stage.jump(first);

  // Forks and exports need the seed, which a ranked game hides until it is over.
  const seedKnown = last.seed !== undefined;
  return {
    title: `Replay of ${scenarioName(scenario)}`,
    element: stage.layout([h("div", { class: "dock" }, h("div", { class: "bar scrubber" }, toggle, back, next, slider, caption))], [
      last.status === "active" && linkButton("Back to the live game", `#/games/${last.id}`, "quiet"),
      button("Copy link", () => copy("Replay link", location.href), "quiet"),
      seedKnown && fork,
      seedKnown && h("a", { class: "button quiet", href: `/v1/games/${last.id}/replay`, download: `ants-${last.id}.json` }, "Download"),
    ]),
  };
}
