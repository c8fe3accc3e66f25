/** @import {Game, HiveWave} from "../../ants.js" */
import { fill, h } from "../ui/dom.js";
import { beeDrawing, sprite } from "../ui/sprites.js";
import { counted, figure, roundName, unrankedMark } from "../ui/words.js";

/** The figures above the board, and the waves to come. */
export class Hud {
  /** For what must stay in view on the smallest screen. */
  controls = h("div", { class: "hud-controls" });
  /** @type {number | undefined} How many rounds the game's contest has. */
  roundCount;
  #byline = h("p");
  #food = h("b", { "data-stat": "food" });
  #turn = h("b", { "data-stat": "turn" });
  #score = h("b", { "data-stat": "score" });
  #waves = h("ol", { "aria-label": "Coming waves", tabindex: 0 });
  #wavesDrawnAt = -1;

  /** @param {HTMLElement} heading */
  constructor(heading) {
    this.element = h("div", { class: "hud" },
      h("div", { class: "heading" }, heading, this.#byline),
      h("div", { class: "stats" }, stat("food", "Food", this.#food), stat("hourglass", "Turn", this.#turn), stat("star", "Score", this.#score)),
      h("div", { class: "waves" }, sprite("wings", "bee"), this.#waves, this.controls));
    this.#waves.addEventListener("scroll", () => this.#markOverflow(), { passive: true });
    new ResizeObserver(() => this.#markOverflow()).observe(this.#waves);
  }

  /** @param {Game} game */
  draw(game) {
    const isOnlyRound = this.roundCount === 1 && game.attempt === 1;
    const notes = game.contest
      ? [...(isOnlyRound ? [] : [roundName(game, this.roundCount), `attempt ${game.attempt}`]), game.player]
      : [game.player || "Protect the queen", game.turn_seconds && `${game.turn_seconds} s a turn`, !game.ranked && unrankedMark(game)];
    this.#byline.textContent = notes.filter(Boolean).join(" · ");
    this.#food.textContent = figure(game.food);
    this.#turn.textContent = String(game.turn);
    this.#turn.title = `of at most ${game.max_turns}`;
    this.#score.textContent = figure(game.score);

    if (game.turn === this.#wavesDrawnAt) return;
    this.#wavesDrawnAt = game.turn;
    const { waves } = game.hive;
    fill(this.#waves, ...waves.map((wave) => drawWave(wave, game.turn)), waves.length === 0 && h("li", { class: "aside" }, "The hive is empty"));
    this.#markOverflow();
  }

  #markOverflow() {
    const { scrollLeft, clientWidth, scrollWidth } = this.#waves;
    this.#waves.toggleAttribute("data-more", scrollLeft + clientWidth < scrollWidth - 1);
  }
}

/** @type {(icon: string, label: string, value: HTMLElement) => HTMLElement} */
const stat = (icon, label, value) => h("p", { class: "stat" }, sprite(icon), h("span", {}, h("small", {}, label), value));

/**
 * @param {HiveWave} wave
 * @param {number} turn
 */
export function drawWave(wave, turn) {
  const title = `Turn ${wave.turn}: ${counted(wave.count, wave.bee_type ?? "bee")} with armor ${wave.armor}`;
  return h("li", { class: "wave", title, "aria-label": title, "data-next": wave.turn === turn + 1, "data-large": wave.count >= 5 || wave.bee_type === "boss" },
    h("small", {}, `turn ${wave.turn}`),
    h("span", {}, wave.bee_type && h("i", {}, sprite("wings", beeDrawing(wave.bee_type))), h("b", {}, `×${wave.count}`), sprite("armor"), String(wave.armor)));
}
