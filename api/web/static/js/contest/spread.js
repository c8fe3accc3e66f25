import { histogram } from "../ui/histogram.js";
import { counted, figure } from "../ui/words.js";

const MOST_BARS = 12;

/**
 * A histogram of mean scores.
 * @param {number[]} scores At least one, from the highest down.
 * @param {string} caption
 */
export function spreadChart(scores, caption) {
  const [highest, lowest] = [scores[0], scores[scores.length - 1]];
  const width = roundWidth((highest - lowest) / (MOST_BARS - 1));
  const first = Math.floor(lowest / width);
  const counts = Array.from({ length: Math.floor(highest / width) - first + 1 }, () => 0);
  for (const score of scores) counts[Math.floor(score / width) - first]++;
  const median = (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;

  const bars = counts.map((count, index) => {
    const from = (first + index) * width;
    return { from, count, label: `${figure(from)} to under ${figure(from + width)}: ${counted(count, "entrant")}` };
  });
  return histogram(bars, `${caption} The median is ${figure(Math.round(median))}.`);
}

/** @param {number} least Gives the smallest of 1, 2, 5, 10, 20 and so on that is no less. */
function roundWidth(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
