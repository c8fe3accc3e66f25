// The waves along a line of turns, on which they are added, chosen and moved.

/** @import {Form} from "./form.js" */
import { randomText } from "../client/http.js";
import { h, styled } from "../ui/dom.js";
import { beeDrawing, sprite } from "../ui/sprites.js";
import { counted } from "../ui/words.js";
import { asText, canonical, listAt, setAt, valueAt } from "./json.js";
import { keyedList, setText } from "./redrawing.js";

const FIELD = "definition.waves";
// The line ends where the longest game does. A file with far too many waves is still drawn quickly.
const [MOST_TURNS, MOST_WAVES_DRAWN] = [500, 400];
const [FEWEST_TURNS, SPARE_TURNS] = [24, 8];

/** @param {unknown} wave One whose turn is wrong still needs a place. */
export const turnOf = (wave) => Math.max(0, Math.min(Math.round(Number(asText(valueAt(wave, "turn")))) || 0, MOST_TURNS - 1));

/**
 * Adds a wave like the chosen one, at its place in the order of turns.
 * @param {Form} form
 * @param {number} turn
 */
export function addWave(form, turn) {
  const model = form.value(form.selectedField("waves"));
  const wave = { turn, count: valueAt(model, "count") ?? 1 };
  for (const name of ["armor", "bee_type"]) setAt(wave, name, valueAt(model, name));
  const index = form.list("waves").findLastIndex((other) => turnOf(other) <= turn) + 1;
  const field = `${FIELD}[${index}]`;
  form.draft.edit({ name: "add a wave", field }, (scenario) => setAt(scenario, FIELD, listAt(scenario, FIELD).toSpliced(index, 0, wave)));
  form.select(field);
}

/** @param {Form} form */
export const removeWave = (form) => form.set({ name: "remove a wave", field: form.selectedField("waves") }, undefined);

/** @param {Form} form */
export function timeline(form) {
  const ruler = h("div", { class: "ruler", "aria-hidden": "true" });
  const lane = h("div", { class: "lane" });
  const track = h("div", { class: "track" }, ruler, lane);
  const element = h("div", { class: "timeline", role: "group", "aria-label": "Waves, by turn" }, track);
  const showTurns = keyedList(ruler, (/** @type {number} */ turn) => h("span", {}, String(turn)));
  const showChips = keyedList(lane, chip);
  /** @type {HTMLElement[]} */
  let chips = [];
  let shownChoice = "";
  /** @type {{gesture: string, offset: number} | undefined} */
  let drag;

  function draw() {
    const waves = form.list("waves").slice(0, MOST_WAVES_DRAWN);
    const turns = waves.map(turnOf);
    const length = Math.min(Math.max(FEWEST_TURNS, ...turns.map((turn) => turn + SPARE_TURNS), drag ? ruler.childElementCount : 0), MOST_TURNS);
    showTurns(Array.from({ length }, (_, turn) => turn));
    chips = showChips(waves.map((wave) => ({
      count: asText(valueAt(wave, "count")),
      armor: asText(valueAt(wave, "armor") ?? form.ruleset.defaults.armor),
      type: canonical(valueAt(wave, "bee_type")) || "bee",
    })));

    const stacks = Array(length).fill(0);
    const selected = form.selected("waves");
    for (const [index, each] of chips.entries()) {
      styled(each, { turn: turns[index], level: stacks[turns[index]]++ });
      setText(each.children[0], `Turn ${turns[index]}:`);
      each.toggleAttribute("data-faulty", form.hasFault(`${FIELD}[${index}]`));
      each.ariaPressed = String(index === selected);
      each.tabIndex = index === selected ? 0 : -1;
    }
    element.tabIndex = chips.length > 0 ? -1 : 0;
    styled(track, { turns: length, levels: Math.max(...stacks) });
    const choice = `${selected} ${turns[selected]}`;
    if (choice !== shownChoice && !drag) keepInView(chips.at(selected));
    shownChoice = choice;
  }

  /** @param {HTMLElement} [chosen] Unlike scrollIntoView, this leaves the page where it is. */
  function keepInView(chosen) {
    if (!chosen) return;
    const { offsetLeft, offsetWidth } = chosen;
    element.scrollLeft = Math.min(Math.max(element.scrollLeft, offsetLeft + 2 * offsetWidth - element.clientWidth), offsetLeft - offsetWidth);
  }

  /** @param {MouseEvent} event */
  function turnAt({ clientX }) {
    const { left, width } = ruler.getBoundingClientRect();
    return (clientX - left) / width * ruler.childElementCount;
  }

  /** @type {(turn: number, gesture?: string) => void} */
  const moveTo = (turn, gesture) => form.set({ name: "move a wave", field: `${form.selectedField("waves")}.turn`, gesture }, turnOf({ turn }));

  /** @param {Event} event */
  const indexAt = ({ target }) => chips.findIndex((each) => each === target);

  ruler.addEventListener("click", (event) => event.detail < 2 && addWave(form, Math.floor(turnAt(event))));
  lane.addEventListener("click", (event) => indexAt(event) >= 0 && form.select(`${FIELD}[${indexAt(event)}]`));
  lane.addEventListener("pointerdown", (event) => {
    const index = indexAt(event);
    // A finger on another wave may be scrolling.
    if (index < 0 || event.button !== 0 || (event.pointerType === "touch" && index !== form.selected("waves"))) return;
    drag = { gesture: randomText(8), offset: turnAt(event) - turnOf(form.list("waves")[index]) };
    chips[index].setPointerCapture(event.pointerId);
    form.select(`${FIELD}[${index}]`);
  });
  lane.addEventListener("pointermove", (event) => {
    const turn = Math.round(turnAt(event) - (drag?.offset ?? 0));
    if (drag && turn !== turnOf(form.value(form.selectedField("waves")))) moveTo(turn, drag.gesture);
  });
  lane.addEventListener("lostpointercapture", () => {
    drag = undefined;
    draw();
  });
  lane.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const turns = form.list("waves").map(turnOf);
    const selected = form.selected("waves");
    const inOrder = chips.map((_, index) => index).sort((a, b) => turns[a] - turns[b]);
    if (["Delete", "Backspace"].includes(event.key)) removeWave(form);
    else if (!by || event.altKey || event.metaKey) return;
    else if (event.shiftKey) moveTo(turns[selected] + by);
    else form.select(`${FIELD}[${inOrder[inOrder.indexOf(selected) + by] ?? selected}]`);
    event.preventDefault();
    (chips.at(form.selected("waves")) ?? element).focus();
  });
  form.watch(draw);
  return element;
}

/** @param {string} words Are for a screen reader, in place of what a picture or a position shows. */
const spoken = (words) => h("span", { class: "spoken" }, words);

/** @param {{count: string, armor: string, type: string}} wave */
function chip({ count, armor, type }) {
  return h("button", { type: "button", class: "chip", title: `${counted(Number(count) || 0, type)} with armor ${armor}` },
    spoken(""), sprite("wings", beeDrawing(type)), spoken(type), h("b", {}, `×${count}`), h("small", {}, sprite("armor"), spoken("armor"), armor));
}
