import { h, styled } from "./dom.js";
import { figure } from "./words.js";

/**
 * @typedef {object} Bar
 * @property {number} from Where its range begins.
 * @property {number} count
 * @property {string} label All that it says, in words.
 * @property {boolean} [yours]
 */

/**
 * @param {Bar[]} bars At least one.
 * @param {string} caption
 */
export function histogram(bars, caption) {
  const most = Math.max(...bars.map((bar) => bar.count));
  const drawn = bars.map(({ from, count, label, yours }) => styled(
    h("div", { role: "img", "aria-label": label, title: label, "data-yours": yours },
      h("span", {}, yours && h("b", {}, "You"), count > 0 && count.toLocaleString("en", { notation: "compact" }), h("i")), h("small", {}, figure(from))),
    { share: count / most }));
  return h("figure", { class: "histogram" }, h("div", {}, ...drawn), h("figcaption", { class: "aside" }, caption));
}
